import type { Program as Tree } from 'acorn';
import type { Rewrite } from './rewrite.ts';
import { isNode } from './tree.ts';
import { UnsupportedFeature, type Feature } from './unsupported.ts';

/** A node as the TypeScript parser gives it. Only the fields read here are listed. */
interface TypedNode {
  type: string;
  start: number;
  end: number;
  name?: string;
  expression?: TypedNode;
  declaration?: TypedNode | null;
  key?: TypedNode;
  value?: TypedNode | null;
  body?: TypedNode;
  params?: TypedNode[];
  implements?: TypedNode[];
  decorators?: TypedNode[];
  [field: string]: unknown;
}

const REFUSED: Record<string, Feature> = {
  ImportDeclaration: 'import',
  ImportExpression: 'import',
  ExportAllDeclaration: 'import',
  TSImportEqualsDeclaration: 'import',
  TSExportAssignment: 'import',
  AwaitExpression: 'async',
  TSEnumDeclaration: 'enum',
  TSModuleDeclaration: 'namespace',
  TSParameterProperty: 'parameter-property',
};
const TYPE_FIELDS =
  /^(typeAnnotation|returnType|typeParameters|typeArguments|superType(Parameters|Arguments))$/;
const ONLY_TYPES =
  /^TS((TypeAlias|Interface|NamespaceExport)Declaration|Declare(Function|Method)|IndexSignature)$/;
const WRAPPERS = /^TS((As|Satisfies|NonNull|Instantiation|TypeCast)Expression|TypeAssertion)$/;
const MODIFIERS = /\b(public|private|protected|readonly|override)\b/g;

function isOnlyTypes(node: TypedNode): boolean {
  if (node.declare || node.importKind === 'type' || node.exportKind === 'type') return true;
  if (node.type === 'MethodDefinition' && !node.value?.body) return true;
  if (node.abstract && node.key) return true;
  return node.declaration ? isOnlyTypes(node.declaration) : ONLY_TYPES.test(node.type);
}

function unsupportedIn(node: TypedNode): Feature | undefined {
  if (node.async || node.await) return 'async';
  if (node.decorators?.length || node.accessor) return 'decorator';
  if (node.source || (node.type === 'MetaProperty' && (node.meta as TypedNode).name === 'import')) {
    return 'import';
  }
  // Code inside `eval` could name the step counter.
  if ((node.callee as TypedNode | undefined)?.name === 'eval') return 'eval';
  return REFUSED[node.type];
}

/** Takes TypeScript's additions out of both the tree and the text, leaving JavaScript. */
export function stripTypes(tree: Tree, output: Rewrite): void {
  const text = output.original;

  function removeMatches(pattern: RegExp, from: number, to: number): void {
    for (const match of text.slice(from, to).matchAll(pattern)) {
      output.replace(from + match.index, from + match.index + match[0].length);
    }
  }

  function removeQuestionMark(from: number, to: number): void {
    const at = text.indexOf('?', from);
    if (at >= 0 && at < to) output.replace(at, at + 1);
  }

  /** Also takes the `?` or `!` before the type, and any line break, which `=>` would not allow. */
  function removeType(type: TypedNode): void {
    let from = type.start;
    if (text[from] === ':') while (/[\s?!]/.test(text[from - 1])) from--;
    output.replace(from, type.end);
  }

  function stripClassParts(node: TypedNode): void {
    if (node.abstract) removeMatches(/^abstract/g, node.start, node.end);
    if (node.implements?.length && node.body) {
      output.replace(text.lastIndexOf('implements', node.implements[0].start - 1), node.body.start);
      delete node.implements;
    }
    if (node.key && node.type !== 'Property') {
      removeMatches(MODIFIERS, node.start, node.key.start);
      if (node.optional) removeQuestionMark(node.key.end, node.end);
      if (node.type === 'PropertyDefinition') output.open(node.end, ';');
    }
  }

  /** In `function (this: Board)`, `this` only carries a type. As a field's name it is ordinary. */
  function stripThisParameter({ params }: TypedNode): void {
    if (params?.[0]?.name !== 'this') return;
    const [{ start, end }] = params.splice(0, 1);
    output.replace(start, end);
    removeMatches(/^\s*,/g, end, text.length);
  }

  function unwrap(wrapper: TypedNode, inner: TypedNode): TypedNode | undefined {
    // Brackets round the inner expression lie inside the wrapper, and must stay.
    if (wrapper.type === 'TSTypeAssertion') {
      output.replace(
        wrapper.start,
        text.indexOf('>', (wrapper.typeAnnotation as TypedNode).end) + 1,
      );
    } else {
      removeMatches(/[^\s)][^]*/g, inner.end, wrapper.end);
    }
    return strip(inner);
  }

  /** Gives the node that takes this one's place, if any. */
  function strip(node: TypedNode): TypedNode | undefined {
    if (isOnlyTypes(node)) {
      output.replace(node.start, node.end, ';');
      return undefined;
    }
    if (WRAPPERS.test(node.type) && node.expression) return unwrap(node, node.expression);
    stripThisParameter(node);

    for (const [field, value] of Object.entries(node)) {
      if (TYPE_FIELDS.test(field) && isNode(value)) {
        removeType(value as unknown as TypedNode);
        node[field] = undefined;
      } else if (Array.isArray(value) && field !== 'implements' && field !== 'decorators') {
        node[field] = value.map((item) => item && strip(item)).filter((item) => item !== undefined);
      } else if (isNode(value)) {
        node[field] = strip(value as unknown as TypedNode);
      }
    }
    const unsupported = unsupportedIn(node);
    if (unsupported) throw new UnsupportedFeature(unsupported, node.start);
    if (node.type === 'Identifier' && node.optional) {
      removeQuestionMark(node.start, node.end + 1);
    }
    stripClassParts(node);
    return node;
  }

  strip(tree as unknown as TypedNode);
}
