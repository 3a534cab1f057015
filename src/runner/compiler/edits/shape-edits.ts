// Edits that add, drop or regroup the parts of an expression.
import type { AnyNode } from 'acorn';
import { isTarget, type NodeOf, type Path } from '../compile/tree.ts';
import type { Span } from './edit.ts';
import type { Editing, Kind } from './editing.ts';
import { variablesAt } from './word-edits.ts';

type Operation = NodeOf<'BinaryExpression' | 'LogicalExpression'>;

const VALUE_KEYS =
  /^(left|right|init|argument|arguments|value|elements|test|body|consequent|alternate)$/;
const LONGEST_CHAIN = 8;

function isOperation(node: AnyNode | undefined): node is Operation {
  return node?.type === 'BinaryExpression' || node?.type === 'LogicalExpression';
}

/** Whether the node is read for its value, in a place where a longer expression could stand. */
function isValue(path: Path): boolean {
  const { node, parent, key } = path;
  if (!parent || isTarget(path) || ('shorthand' in parent.node && parent.node.shorthand)) {
    return false;
  }
  const isIndex = key === 'property' && 'computed' in parent.node && parent.node.computed;
  const isExpression = /^(Identifier|(Member|Call|Binary)Expression)$/.test(node.type);
  return isExpression && (isIndex || VALUE_KEYS.test(key));
}

/** Adding to the end of a sum is enough: its parts would give the same results again. */
function mayGrow(path: Path): boolean {
  const { node, parent, key } = path;
  const isSum = (node?: AnyNode): boolean => isOperation(node) && /^[-+]$/.test(node.operator);
  const isComparison = isOperation(node) && /^[<>=!]/.test(node.operator);
  return isValue(path) && key !== 'test' && !isComparison && !isSum(parent?.node);
}

function withBrackets(node: Span, code: Editing): Span {
  const round = code.bracketsRound(node);
  return round ? withBrackets(round, code) : node;
}

function appended(path: Path, code: Editing, endings: string[]): ReturnType<Kind> {
  if (!mayGrow(path)) return [];
  const above = path.parent?.node;
  const isFactor = isOperation(above) && /^[*/%]/.test(above.operator);
  const [open, close] = isFactor && !code.bracketsRound(path.node) ? '()' : ['', ''];
  return endings.map((ending) => code.wrap(path.node, open, ` ${ending}${close}`));
}

export const oneMoreOrLess: Kind = (path, code) => appended(path, code, ['+ 1', '- 1']);

export const addedTerm: Kind = (path, code) => {
  const terms = [...variablesAt(path), ...code.words.terms, ...code.words.numbers];
  const endings = ['+', '-', '*'].flatMap((sign) => terms.map((term) => `${sign} ${term}`));
  return appended(path, code, endings);
};

export const droppedTerm: Kind = ({ node }, code) => {
  if (!isOperation(node) || /^[<>=!]/.test(node.operator)) return [];
  const [left, right] = [withBrackets(node.left, code), withBrackets(node.right, code)];
  const operator = code.operatorAt(node.operator, left.end);
  return [
    {
      place: { start: operator.start, end: node.end },
      splices: [{ start: left.end, end: node.end, text: '' }],
    },
    {
      place: { start: node.start, end: operator.end },
      splices: [{ start: node.start, end: right.start, text: '' }],
    },
  ];
};

/** A `!` or a minus sign, put in or taken out. */
export const otherSign: Kind = (path, code) => {
  const { node, parent, key } = path;
  if (node.type === 'UnaryExpression' && /^[-!]$/.test(node.operator)) {
    return code.replace({ start: node.start, end: node.start + 1 }, ['']);
  }
  if (isOperation(node) || !(isValue(path) || node.type === 'Literal')) return [];
  const isCondition = key === 'test' || parent?.node.type === 'LogicalExpression';
  const signs = isCondition ? '!' : parent?.node.type === 'ReturnStatement' ? '!-' : '-';
  return [...signs].map((sign) => code.wrap(node, sign, ''));
};

/** The operands of `a * b + c`. Brackets end the chain. */
function chainOf(node: Operation, code: Editing): Span[] {
  return [node.left, node.right].flatMap((side) =>
    isOperation(side) && !code.bracketsRound(side) ? chainOf(side, code) : withBrackets(side, code),
  );
}

export const otherBrackets: Kind = ({ node, parent }, code) => {
  if (!isOperation(node)) return [];
  const round = code.bracketsRound(node);
  const isInner = !!parent && 'operator' in parent.node;
  if (isInner && !round) return [];
  const chain = chainOf(node, code).slice(0, LONGEST_CHAIN);
  const added = chain
    .flatMap(({ start }, at) => chain.slice(at + 1).map(({ end }) => ({ start, end })))
    .filter(({ start, end }) => end - start < node.end - node.start)
    .map((part) => code.wrap(part, '(', ')'));
  if (!isInner || !round) return added;
  const splices = [round.start, round.end - 1].map((at) => ({ start: at, end: at + 1, text: '' }));
  return [{ place: round, splices }, ...added];
};

/** `a - b`, `f(a, b)` and `grid[a][b]`, the other way round. */
export const otherOrder: Kind = ({ node }, code) => {
  if (isOperation(node) && /^[-/%]$/.test(node.operator)) return [code.swap(node.left, node.right)];
  if (node.type === 'CallExpression') {
    return node.arguments.slice(1).map((second, at) => code.swap(node.arguments[at], second));
  }
  if (node.type !== 'MemberExpression' || node.object.type !== 'MemberExpression') return [];
  const isGrid = node.computed && node.object.computed;
  return isGrid ? [code.swap(node.object.property, node.property)] : [];
};
