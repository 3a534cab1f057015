import type { AnyNode, Function as FunctionNode } from 'acorn';

export type NodeOf<Type extends AnyNode['type']> = Extract<AnyNode, { type: Type }>;

/** A node, and the way to it from the top of the program. */
export interface Path<Node extends AnyNode = AnyNode> {
  node: Node;
  parent?: Path;
  /** The parent's field that holds the node. */
  key: string;
}

export function isNode(value: unknown): value is AnyNode {
  return typeof (value as AnyNode | null | undefined)?.type === 'string';
}

/** Every node under `root`, children before their parent. Their ways up end at `root`, or go on to `parent`. */
export function pathsUnder(root: AnyNode, parent?: Path): Path[] {
  const paths: Path[] = [];
  function visit(path: Path): void {
    for (const [key, value] of Object.entries(path.node)) {
      for (const node of Array.isArray(value) ? value : [value]) {
        if (isNode(node)) visit({ node, parent: path, key });
      }
    }
    paths.push(path);
  }
  visit({ node: root, parent, key: '' });
  return paths;
}

export function ancestorsOf(path: Path): Path[] {
  const ancestors: Path[] = [];
  for (let above = path.parent; above; above = above.parent) ancestors.push(above);
  return ancestors;
}

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return /^(Arrow)?Function(Declaration|Expression)$/.test(node.type);
}

export type Loop = NodeOf<`${'For' | 'ForIn' | 'ForOf' | 'While' | 'DoWhile'}Statement`>;

export function isLoop(node: AnyNode): node is Loop {
  return /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);
}

/** Whether the node stands as a statement. The `let i = 0` in a loop's head does not. */
export function isStatement({ node, parent, key }: Path): boolean {
  if (node.type === 'BlockStatement' || parent?.node.type === 'LabeledStatement') return false;
  const isPlace = key === 'body' || key === 'consequent' || key === 'alternate';
  return isPlace && /(Statement|Declaration)$/.test(node.type);
}

/** Whether the node is being given a value, as `a[0]` is in `a[0] = 1` and `[a[0]] = b`. */
export function isTarget({ parent, key }: Path): boolean {
  switch (parent?.node.type) {
    case 'AssignmentExpression':
    case 'AssignmentPattern':
    case 'ForInStatement':
    case 'ForOfStatement':
      return key === 'left';
    case 'Property':
      return key === 'value' && parent.parent?.node.type === 'ObjectPattern';
    case 'UpdateExpression':
    case 'ArrayPattern':
    case 'RestElement':
      return true;
    default:
      return false;
  }
}

/** The variables that a parameter or the left side of a declaration brings in. */
export function namesIn(pattern: AnyNode | null | undefined): NodeOf<'Identifier'>[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern];
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap(namesIn);
    case 'Property':
      return namesIn(pattern.value);
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'VariableDeclaration':
      return pattern.declarations.flatMap(({ id }) => namesIn(id));
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return namesIn(pattern.id);
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
      return pattern.declaration?.type === 'Identifier' ? [] : namesIn(pattern.declaration);
    default:
      return [];
  }
}
