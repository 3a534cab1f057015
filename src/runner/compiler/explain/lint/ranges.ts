import type { AnyNode } from 'acorn';
import type { Parsed } from '../../compile/parsed.ts';
import { code, tell } from '../message.ts';
import { textOf, type LintRule } from './lint-rule.ts';

type Value = number | string;

const COMPARISONS: Record<string, ((a: Value, b: Value) => boolean) | undefined> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '===': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '!==': (a, b) => a !== b,
};
const MOST_TESTS = 12;

/** A comparison of something with a fixed value, such as `score >= 80` or `'up' === key`. */
interface Test {
  written: string;
  subject: string;
  bound: Value;
  holdsFor(value: Value): boolean;
}

function fixedValue(node: AnyNode, parsed: Parsed): Value | undefined {
  if (node.type === 'Literal' && typeof node.value === 'string') return node.value;
  const text = textOf(node, parsed);
  return /^-?\d{1,9}(\.\d+)?$/.test(text) ? Number(text) : undefined;
}

function asTest(node: AnyNode, parsed: Parsed): Test | undefined {
  if (node.type !== 'BinaryExpression') return undefined;
  const compare = COMPARISONS[node.operator];
  const [left, right] = [node.left, node.right].map((side) => fixedValue(side, parsed));
  const bound = right ?? left;
  if (!compare || bound === undefined) return undefined;
  if (typeof bound === 'string' && /[<>]/.test(node.operator)) return undefined;
  const subject = textOf(right === undefined ? node.right : node.left, parsed);
  // A call or a `++` may give another value the second time.
  if (/[(=]|\+\+|--/.test(subject)) return undefined;
  const holdsFor = (value: Value): boolean => compare(left ?? value, right ?? value);
  return { written: textOf(node, parsed), subject, bound, holdsFor };
}

/** A value from each stretch in which neither test changes its answer. */
function samplesFor(a: Value, b: Value): Value[] {
  if (typeof a === 'string' || typeof b === 'string') return [a, b, `${a}${b}?`];
  return [a, b, (a + b) / 2, -Infinity, Infinity];
}

/** `a || b || c` is read as `(a || b) || c`, so this gives `b`, then `a`, for the left side. */
function operandsOf(node: AnyNode, operator: string): AnyNode[] {
  const operands = [];
  let rest = node;
  while (rest.type === 'LogicalExpression' && rest.operator === operator) {
    if (operands.push(rest.right) >= MOST_TESTS) return operands;
    rest = rest.left;
  }
  return [...operands, rest];
}

/** Two tests of one thing that between them let everything through, or nothing. */
export const settledRange: LintRule = ({ node }, parsed) => {
  if (node.type !== 'LogicalExpression' || node.operator === '??') return;
  const second = asTest(node.right, parsed);
  if (!second) return;
  const isOr = node.operator === '||';
  for (const operand of operandsOf(node.left, node.operator)) {
    const first = asTest(operand, parsed);
    if (first?.subject !== second.subject || typeof first.bound !== typeof second.bound) continue;
    const isSettled = samplesFor(first.bound, second.bound).every(
      (value) => first.holdsFor(value) === isOr || second.holdsFor(value) === isOr,
    );
    if (!isSettled) continue;
    const [a, b] = [code(first.written), code(second.written)];
    return isOr
      ? tell(
          'always-true',
          [
            `One of ${a} and ${b} always holds, so with \`||\` this is always true.`,
            `${a} 和 ${b} 总有一个成立，所以用 \`||\` 连起来就永远成立。`,
          ],
          [
            '`||` asks for either one, and `&&` asks for both. Check that sign, and each comparison.',
            '`||` 表示有一个成立就行，`&&` 表示两个都要成立。检查这个符号，也检查两边的比较。',
          ],
        )
      : tell(
          'never-true',
          [
            `${a} and ${b} cannot both hold, so with \`&&\` this is never true.`,
            `${a} 和 ${b} 不可能同时成立，所以用 \`&&\` 连起来就永远不成立。`,
          ],
          [
            '`&&` asks for both, and `||` asks for either one. Check that sign, and each comparison.',
            '`&&` 表示两个都要成立，`||` 表示有一个成立就行。检查这个符号，也检查两边的比较。',
          ],
        );
  }
  return undefined;
};
