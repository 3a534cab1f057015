// Edits that put one word or sign in the place of another.
import { isVariable, visibleAt } from '../compile/scopes.ts';
import type { Path } from '../compile/tree.ts';
import type { Kind } from './editing.ts';

const TWINS = ['< <=', '> >=', '+ -', '&& ||', '=== !==', '== !=', '++ --', '+= -='];
const FAMILIES = ['< <= > >= === !==', '== < <= > >=', '!= < >', '+ - * / %', '= += -= *='];
const METHODS = [
  'floor ceil round',
  'min max',
  'some every',
  'push unshift',
  'pop shift',
  'toLowerCase toUpperCase',
];
/** `> 59` is `>= 60` for whole numbers only. */
const BOUNDS: Record<string, [string, number] | undefined> = {
  '>': ['>=', 1],
  '>=': ['>', -1],
  '<': ['<=', -1],
  '<=': ['<', 1],
};

function relativesOf(word: string, groups: string[]): string[] {
  return groups.map((group) => group.split(' ')).flatMap((all) => (all.includes(word) ? all : []));
}

function operatorAmong(groups: string[]): Kind {
  return ({ node }, code) => {
    if (!('operator' in node) || node.type === 'UnaryExpression') return [];
    const after = 'left' in node ? node.left.end : node.prefix ? node.start : node.argument.end;
    return code.replace(code.operatorAt(node.operator, after), relativesOf(node.operator, groups));
  };
}

export const twinOperator = operatorAmong(TWINS);
export const otherOperator = operatorAmong(FAMILIES);

function numberAt({ node }: Path): number | undefined {
  return node.type === 'Literal' && typeof node.value === 'number' ? node.value : undefined;
}

export const otherNumber: Kind = (path, code) => {
  const value = numberAt(path);
  if (value === undefined) return [];
  const distance = (number: string): number => Math.abs(Number(number) - value);
  const near = Number.isInteger(value) ? [value + 1, value - 1].map(String) : [];
  const numbers = [...code.words.numbers, ...near].sort((a, b) => distance(a) - distance(b));
  return code.replace(path.node, numbers);
};

export const otherBound: Kind = ({ node }, code) => {
  if (node.type !== 'BinaryExpression' || node.right.type !== 'Literal') return [];
  const bound = BOUNDS[node.operator];
  if (!bound || typeof node.right.value !== 'number') return [];
  const { start } = code.operatorAt(node.operator, node.left.end);
  return code.replace({ start, end: node.end }, [`${bound[0]} ${node.right.value + bound[1]}`]);
};

export const otherValue: Kind = ({ node }, code) => {
  if (node.type !== 'Literal') return [];
  if (typeof node.value === 'boolean') return code.replace(node, ['true', 'false']);
  return typeof node.value === 'string' ? code.replace(node, code.words.strings) : [];
};

export const otherField: Kind = ({ node, key }, code) => {
  if (node.type !== 'MemberExpression' || node.computed) return [];
  const methods = relativesOf(code.textOf(node.property), METHODS);
  return code.replace(node.property, key === 'callee' ? methods : code.words.fields);
};

/** The variables that have a value by then, the latest first. */
export function variablesAt(path: Path): string[] {
  const made = [...visibleAt(path)].filter(([, id]) => id.end < path.node.start);
  return made.map(([name]) => name).reverse();
}

export const otherVariable: Kind = (path, code) => {
  const isShorthand = path.parent?.node.type === 'Property' && path.parent.node.shorthand;
  if (!isVariable(path) || isShorthand || path.key === 'params') return [];
  return code.replace(path.node, variablesAt(path));
};

/** A size that was typed in, as `3` for `piece.length`. */
export const nameForNumber: Kind = (path, code) =>
  numberAt(path) === undefined
    ? []
    : code.replace(path.node, [...variablesAt(path), ...code.words.terms]);
