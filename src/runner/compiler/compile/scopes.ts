import type { AnyNode } from 'acorn';
import { ancestorsOf, isFunction, namesIn, pathsUnder, type NodeOf, type Path } from './tree.ts';

type Identifier = NodeOf<'Identifier'>;

const declared = new WeakMap<AnyNode, Identifier[]>();

/** A `var` belongs to the whole function, however deep in its blocks it is written. */
function varsOf(body: AnyNode): Identifier[] {
  return pathsUnder(body).flatMap((path) => {
    if (path.node.type !== 'VariableDeclaration' || path.node.kind !== 'var') return [];
    return ancestorsOf(path).some(({ node }) => isFunction(node)) ? [] : namesIn(path.node);
  });
}

function findDeclared({ node, parent }: Path): Identifier[] {
  if (isFunction(node)) return [...node.params, node.id].flatMap(namesIn);
  switch (node.type) {
    case 'Program':
    case 'BlockStatement': {
      const holdsVars = !parent || isFunction(parent.node);
      return [...(holdsVars ? varsOf(node) : []), ...node.body.flatMap(namesIn)];
    }
    case 'SwitchStatement':
      return node.cases.flatMap(({ consequent }) => consequent.flatMap(namesIn));
    case 'ForStatement':
      return node.init?.type === 'VariableDeclaration' ? namesIn(node.init) : [];
    case 'ForInStatement':
    case 'ForOfStatement':
      return node.left.type === 'VariableDeclaration' ? namesIn(node.left) : [];
    case 'CatchClause':
      return namesIn(node.param);
    default:
      return [];
  }
}

/** The names that this node declares for the code inside it. */
export function declaredBy(path: Path): Identifier[] {
  const names = declared.get(path.node) ?? findDeclared(path);
  declared.set(path.node, names);
  return names;
}

/** Where each name that can be used at `path` was declared, outermost first. */
export function visibleAt(path: Path): Map<string, Identifier> {
  const visible = new Map<string, Identifier>();
  for (const id of [path, ...ancestorsOf(path)].reverse().flatMap(declaredBy)) {
    visible.delete(id.name);
    visible.set(id.name, id);
  }
  return visible;
}

/** Whether the node uses a variable, unlike the `row` in `cell.row` or in `{ row: 1 }`. */
export function isVariable(path: Path): path is Path<Identifier> {
  const { node, parent, key } = path;
  if (node.type !== 'Identifier' || key === 'label' || key === 'id') return false;
  const isField = key === 'property' || key === 'key';
  return !isField || (!!parent && 'computed' in parent.node && parent.node.computed);
}
