import { parse, tryParse } from '#runner/compiler/compile/parse.ts';
import { isVariable, visibleAt } from '#runner/compiler/compile/scopes.ts';
import { ancestorsOf, isStatement, isTarget } from '#runner/compiler/compile/tree.ts';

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

/** Every program that differs from `source` in one place. It shares nothing with the lab's search. */
export function mutantsOf(source: string): Mutant[] {
  const { paths, text, lineAt } = parse(source);
  const mutants = new Map<string, Mutant>();
  const textOf = (node) => text.slice(node.start, node.end);
  const strings = paths.flatMap(({ node }) => (/^'.*'$/.test(node.raw) ? node.raw : []));

  function add(kind: Mutant['kind'], { start, end }, ...replacements: (string | number)[]) {
    for (const replacement of replacements) {
      const code = source.slice(0, start) + replacement + source.slice(end);
      const before = textOf({ start, end }).replace(/\s+/g, ' ').slice(0, 50);
      const line = lineAt(start);
      const change = `line ${line}: ${before} → ${String(replacement).slice(0, 50) || 'nothing'}`;
      if (code !== source && tryParse(code)) mutants.set(code, { code, line, change, kind });
    }
  }

  function changeOperator(node) {
    const at = text.indexOf(node.operator, node.left?.end ?? node.start);
    const place = { start: at, end: at + node.operator.length };
    add('slip', place, ...othersOf(node.operator, RELATIVES));
  }

  function changeNumber({ node, parent }) {
    const { value } = node;
    const near = /^[<>]=?$/.test(parent.node.operator) ? [value - 0.25, value + 0.25] : [];
    const all = [value - 1, value + 1, value + 10, value * 2, 0, ...near];
    add('slip', node, ...all.map((number) => (number < 0 ? `(${number})` : number)));
  }

  /** Only the nearest names, since most swaps are nonsense that any case would catch. */
  function changeVariable(path) {
    const names = [...visibleAt(path)].filter(([, id]) => id.end < path.node.start);
    const at = names.findIndex(([name]) => name === path.node.name);
    if (at < 1 || path.parent.node.shorthand || path.key === 'params') return;
    const neighbours = names.slice(Math.max(at - 1, 1), at + 2);
    add('slip', path.node, ...neighbours.map(([name]) => name));
  }

  function dropTerms(node) {
    const isOne = node.right.raw === '1' && /^[-+]$/.test(node.operator);
    add(isOne ? 'slip' : 'omission', node, `(${textOf(node.left)})`);
    add('omission', node, `(${textOf(node.right)})`);
  }

  for (const path of paths) {
    const { node, parent, key } = path;
    if (node.operator && node.type !== 'UnaryExpression') changeOperator(node);
    if (node.type === 'UnaryExpression') add('slip', node, `(${textOf(node.argument)})`);
    if (typeof node.value === 'number') changeNumber(path);
    if (typeof node.value === 'boolean') add('slip', node, String(!node.value));
    if (strings.includes(node.raw)) {
      const distinct = [...new Set(strings)];
      add('slip', node, distinct[(distinct.indexOf(node.raw) + 1) % distinct.length]);
    }
    if (isVariable(path) && key !== 'callee') changeVariable(path);
    if (node.type === 'MemberExpression' && node.computed) {
      add('slip', node.property, `${textOf(node.property)} + 1`, `${textOf(node.property)} - 1`);
    }
    if (node.type === 'MemberExpression' && !node.computed && !isTarget(path)) {
      add('slip', node.property, ...othersOf(node.property.name, NAMESAKES));
      // A bound that is one out, or fixed at a size that the reader has seen.
      if (node.property.name === 'length') {
        add('slip', node, `${textOf(node)} - 1`, `${textOf(node)} + 1`, 3, 9);
      }
    }
    if (/^(Binary|Logical)Expression$/.test(node.type)) {
      if (!/^[<>=!]/.test(node.operator)) dropTerms(node);
      const inBrackets = text[node.start - 1] === '(' && text[node.end] === ')';
      if (inBrackets && parent.node.operator) {
        add('slip', { start: node.start - 1, end: node.end + 1 }, textOf(node));
      }
    }
    if (key === 'test' && !parent.node.type.startsWith('For'))
      add('omission', node, 'true', 'false');
    const inFunction = ancestorsOf(path).length > 2;
    if (isStatement(path) && inFunction && node.type !== 'VariableDeclaration') {
      add('omission', node, ';');
    }
  }
  return [...mutants.values()];
}
