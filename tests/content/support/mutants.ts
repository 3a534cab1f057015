import type { AnyNode } from 'acorn';
import { parse, tryParse } from '#runner/compiler/compile/parse.ts';
import { isVariable, visibleAt } from '#runner/compiler/compile/scopes.ts';
import { ancestorsOf, isStatement, isTarget } from '#runner/compiler/compile/tree.ts';
import type { NodeOf, Path } from '#runner/compiler/compile/tree.ts';
import type { Span } from '#runner/compiler/edits/edit.ts';

export interface Mutant {
  code: string;
  line: number;
  /** Says what was changed, for a test's message. */
  change: string;
  /** A slip changes one thing. An omission leaves out a term, a statement or a branch. */
  kind: 'slip' | 'omission';
}

const RELATIVES = [
  ['<', '<=', '>', '>='],
  ['===', '!=='],
  ['===', '<=', '>='],
  ['+', '-', '*'],
  ['*', '/', '%'],
  ['&&', '||'],
  ['=', '+=', '-='],
  ['++', '--'],
];
const NAMESAKES = [
  ['row', 'col'],
  ['x', 'y'],
  ['from', 'to'],
  ['floor', 'ceil', 'round'],
  ['min', 'max'],
  ['top', 'bottom', 'left', 'right'],
];

const othersOf = (word: string, groups: string[][]) =>
  [...new Set(groups.filter((group) => group.includes(word)).flat())].filter((w) => w !== word);

/** Every program that differs from `source` in one place. It shares no edit with the lab's search. */
export function mutantsOf(source: string): Mutant[] {
  const { paths, text, lineAt } = parse(source);
  const mutants = new Map<string, Mutant>();
  const textOf = ({ start, end }: Span) => text.slice(start, end);
  const isString = (node: AnyNode) => node.type === 'Literal' && typeof node.value === 'string';
  const strings = [...new Set(paths.flatMap(({ node }) => (isString(node) ? textOf(node) : [])))];
  const operatorOf = (path?: Path) => (path && 'operator' in path.node ? path.node.operator : '');

  function add(kind: Mutant['kind'], { start, end }: Span, ...replacements: (string | number)[]) {
    for (const replacement of replacements) {
      const code = source.slice(0, start) + replacement + source.slice(end);
      const before = textOf({ start, end }).replace(/\s+/g, ' ').slice(0, 50);
      const line = lineAt(start);
      const change = `line ${line}: ${before} → ${String(replacement).slice(0, 50) || 'nothing'}`;
      if (code !== source && tryParse(code)) mutants.set(code, { code, line, change, kind });
    }
  }

  function changeOperator(node: AnyNode, operator: string) {
    const at = text.indexOf(operator, 'left' in node ? node.left.end : node.start);
    add('slip', { start: at, end: at + operator.length }, ...othersOf(operator, RELATIVES));
  }

  function changeNumber({ node, parent }: Path, value: number) {
    const near = /^[<>]=?$/.test(operatorOf(parent)) ? [value - 0.25, value + 0.25] : [];
    const all = [value - 1, value + 1, value + 10, value * 2, 0, ...near];
    add('slip', node, ...all.map((number) => (number < 0 ? `(${number})` : number)));
  }

  /** Only the nearest names, since most swaps are nonsense that any case would catch. */
  function changeVariable(path: Path<NodeOf<'Identifier'>>) {
    const names = [...visibleAt(path)].filter(([, id]) => id.end < path.node.start);
    const at = names.findIndex(([name]) => name === path.node.name);
    const isShorthand = path.parent?.node.type === 'Property' && path.parent.node.shorthand;
    if (at < 1 || isShorthand || path.key === 'params') return;
    const neighbours = names.slice(Math.max(at - 1, 1), at + 2);
    add('slip', path.node, ...neighbours.map(([name]) => name));
  }

  function dropTerms(node: NodeOf<'BinaryExpression' | 'LogicalExpression'>) {
    const isOne = textOf(node.right) === '1' && /^[-+]$/.test(node.operator);
    add(isOne ? 'slip' : 'omission', node, `(${textOf(node.left)})`);
    add('omission', node, `(${textOf(node.right)})`);
  }

  for (const path of paths) {
    const { node, parent, key } = path;
    const value = node.type === 'Literal' ? node.value : undefined;
    if (node.type === 'UnaryExpression') add('slip', node, `(${textOf(node.argument)})`);
    else if ('operator' in node) changeOperator(node, node.operator);
    if (typeof value === 'number') changeNumber(path, value);
    if (typeof value === 'boolean') add('slip', node, String(!value));
    if (isString(node)) {
      add('slip', node, strings[(strings.indexOf(textOf(node)) + 1) % strings.length]);
    }
    if (isVariable(path) && key !== 'callee') changeVariable(path);
    if (node.type === 'MemberExpression' && node.computed) {
      add('slip', node.property, `${textOf(node.property)} + 1`, `${textOf(node.property)} - 1`);
    }
    if (node.type === 'MemberExpression' && !node.computed && !isTarget(path)) {
      add('slip', node.property, ...othersOf(textOf(node.property), NAMESAKES));
      // A bound that is one out, or fixed at a size that the reader has seen.
      if (textOf(node.property) === 'length') {
        add('slip', node, `${textOf(node)} - 1`, `${textOf(node)} + 1`, 3, 9);
      }
    }
    if (node.type === 'BinaryExpression' || node.type === 'LogicalExpression') {
      if (!/^[<>=!]/.test(node.operator)) dropTerms(node);
      const inBrackets = text[node.start - 1] === '(' && text[node.end] === ')';
      if (inBrackets && operatorOf(parent)) {
        add('slip', { start: node.start - 1, end: node.end + 1 }, textOf(node));
      }
    }
    if (key === 'test' && parent?.node.type !== 'ForStatement') {
      add('omission', node, 'true', 'false');
    }
    const inFunction = ancestorsOf(path).length > 2;
    if (isStatement(path) && inFunction && node.type !== 'VariableDeclaration') {
      add('omission', node, ';');
    }
  }
  return [...mutants.values()];
}

/** So many of the slips, spread evenly over the code. */
export function someSlipsOf(source: string, count: number): Mutant[] {
  const slips = mutantsOf(source).filter(({ kind }) => kind === 'slip');
  const gap = Math.ceil(slips.length / count);
  return slips.filter((_, index) => index % gap === gap >> 1);
}
