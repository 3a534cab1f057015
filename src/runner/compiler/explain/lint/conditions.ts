import type { AnyNode } from 'acorn';
import { isLoop } from '../../compile/tree.ts';
import { code, tell, type Message } from '../message.ts';
import { isCondition, textOf, type LintRule } from './lint-rule.ts';

function compares(
  node: AnyNode,
  operators: RegExp,
): node is AnyNode & { type: 'BinaryExpression' } {
  return node.type === 'BinaryExpression' && operators.test(node.operator);
}

const assignment: LintRule = (path, parsed) => {
  const { node, parent } = path;
  if (node.type !== 'AssignmentExpression' || node.operator !== '=' || !isCondition(path)) return;
  // `while ((next = queue.pop()))` is meant.
  if (parent && isLoop(parent.node) && node.right.type === 'CallExpression') return;
  const left = code(textOf(node.left, parsed));
  return tell(
    'assignment-in-condition',
    [
      `One \`=\` does not compare: it changes ${left}.`,
      `一个 \`=\` 不是比较，而是给 ${left} 赋值。`,
    ],
    ['To ask whether two things are equal, write `===`.', '判断是否相等，要写 `===`。'],
  );
};

const arrow: LintRule = (path) =>
  path.node.type === 'ArrowFunctionExpression' &&
  isCondition(path) &&
  tell(
    'arrow-in-condition',
    [
      '`=>` makes a function, so this condition is always true.',
      '`=>` 是用来写函数的，所以这个条件永远成立。',
    ],
    ['For “greater than or equal”, write `>=`.', '“大于或等于”要写成 `>=`。'],
  );

const chain: LintRule = ({ node }, parsed) => {
  if (!compares(node, /^[<>]=?$/) || !compares(node.left, /^[<>]=?$/)) return;
  const second = parsed.text.slice(node.left.right.start, node.end);
  const mended = code(`${textOf(node.left, parsed)} && ${second}`);
  return tell(
    'chained-comparison',
    ['Comparisons cannot be chained as they are in maths.', '代码里不能像数学那样把比较连着写。'],
    [`Compare twice: ${mended}.`, `要分两次比较：${mended}。`],
  );
};

const bareAlternative: LintRule = (path, parsed) => {
  const { node } = path;
  if (node.type !== 'LogicalExpression' || node.right.type !== 'Literal') return;
  if (typeof node.right.value === 'boolean' || !compares(node.left, /^[=!]==?$/)) return;
  // As a value, `key === 'w' && 'up'` may be meant.
  if (node.operator !== '||' && !isCondition(path)) return;
  const value = textOf(node.right, parsed);
  const { left, operator, right } = node.left;
  const subject = textOf(left.type === 'Literal' ? right : left, parsed);
  const mended = code(`${subject} ${operator} ${value}`);
  return tell(
    'half-a-comparison',
    [
      `${code(value)} is not compared with anything here.`,
      `这里的 ${code(value)} 没有和任何值比较。`,
    ],
    [
      `Each side of \`${node.operator}\` needs a whole comparison: ${mended}.`,
      `\`${node.operator}\` 两边都要是完整的比较：${mended}。`,
    ],
  );
};

const wholeArrays: LintRule = ({ node }) =>
  compares(node, /^[=!]==?$/) &&
  [node.left, node.right].some(({ type }) => /^(Array|Object)Expression$/.test(type)) &&
  tell(
    'comparing-arrays',
    [
      'Two separate arrays or objects are never equal, even when they hold the same things.',
      '两个分别建出来的数组或对象，即使内容一样，也不算相等。',
    ],
    ['Compare what is in them, one item at a time.', '要把里面的内容一项一项地比较。'],
  );

export function straySemicolon(word: string): Message {
  return tell(
    'stray-semicolon',
    [
      `The \`;\` ends this \`${word}\` at once, so it has no say over the code that follows.`,
      `这个 \`;\` 让 \`${word}\` 提前结束了，后面的代码不再归它管。`,
    ],
    ['Delete that `;`.', '删掉这个 `;`。'],
  );
}

const emptyBody: LintRule = ({ node, parent, key }, { text }) => {
  if (node.type !== 'EmptyStatement' || !parent) return;
  if (key === 'body' ? !isLoop(parent.node) : parent.node.type !== 'IfStatement') return;
  const word = key === 'alternate' ? 'else' : /\w+/.exec(text.slice(parent.node.start))?.[0];
  return straySemicolon(word ?? '');
};

const fallThrough: LintRule = ({ node }) => {
  if (node.type !== 'SwitchStatement') return;
  const open = node.cases
    .slice(0, -1)
    .find(({ consequent }) => consequent.at(-1)?.type === 'ExpressionStatement');
  const message = tell(
    'missing-break',
    ['This `case` runs on into the next one.', '这个 `case` 执行完，会接着执行下一个 `case`。'],
    ['End it with `break;`.', '在它的末尾加上 `break;`。'],
  );
  return open && { ...message, at: open.start };
};

const conditionAsCase: LintRule = ({ node }, parsed) => {
  if (node.type !== 'SwitchStatement' || node.discriminant.type === 'Literal') return;
  const subject = textOf(node.discriminant, parsed);
  const comparesSubject = (test: AnyNode): boolean =>
    test.type === 'LogicalExpression'
      ? comparesSubject(test.left) && comparesSubject(test.right)
      : compares(test, /^([<>]=?|[=!]==?)$/) &&
        [test.left, test.right].some((side) => textOf(side, parsed) === subject);
  const test = node.cases.find(({ test }) => test && comparesSubject(test))?.test;
  if (!test) return;
  const [name, condition] = [subject, textOf(test, parsed)].map(code);
  return tell(
    'condition-as-case',
    [
      `This \`switch\` looks for a \`case\` that equals ${name}, but ${condition} comes to \`true\` or \`false\`.`,
      `这个 \`switch\` 要找的是和 ${name} 相等的 \`case\`，可是 ${condition} 算出来是 \`true\` 或 \`false\`。`,
    ],
    [
      'To try conditions in turn, use `if` and `else if`.',
      '想依次判断几个条件，请用 `if` 和 `else if`。',
    ],
  );
};

const twoValuesInCase: LintRule = ({ node, key, parent }, parsed) => {
  if (key !== 'test' || parent?.node.type !== 'SwitchCase') return;
  const isOr = node.type === 'LogicalExpression' && node.operator === '||';
  const values = isOr
    ? [node.left, node.right]
    : node.type === 'SequenceExpression'
      ? node.expressions
      : [];
  if (values.length === 0 || values.some(({ type }) => type !== 'Literal')) return;
  const mended = code(values.map((value) => `case ${textOf(value, parsed)}:`).join(' '));
  return tell(
    'two-values-in-case',
    [
      'A `case` matches one value, so only one of these counts.',
      '一个 `case` 只能对应一个值，这里只有一个起作用。',
    ],
    [`Give each its own: ${mended}.`, `每个值各写一个：${mended}。`],
  );
};

export const CONDITION_RULES = [
  assignment,
  arrow,
  chain,
  bareAlternative,
  wholeArrays,
  emptyBody,
  conditionAsCase,
  twoValuesInCase,
  fallThrough,
];
