import { code, tell } from '../message.ts';
import { textOf, type LintRule } from './lint-rule.ts';

const runOnLine: LintRule = ({ node }, parsed) => {
  if (node.type !== 'MemberExpression' || !node.computed) return;
  if (!/^[\s)]*\n\s*\[/.test(parsed.text.slice(node.object.end, node.property.start))) return;
  const message = tell(
    'run-on-line',
    [
      'The next line starts with `[`, so it is read as part of this one.',
      '下一行以 `[` 开头，电脑把它当成了这一行的一部分。',
    ],
    [
      'End this line with `;`, or with `,` if it is a row of a grid.',
      '在这一行末尾加上 `;`；如果它是网格里的一行，就加 `,`。',
    ],
  );
  return { ...message, at: node.object.end - 1 };
};

const commaIndex: LintRule = ({ node }, parsed) => {
  if (node.type !== 'MemberExpression' || node.property.type !== 'SequenceExpression') return;
  const indexes = node.property.expressions.map((index) => `[${textOf(index, parsed)}]`);
  const mended = code(textOf(node.object, parsed) + indexes.join(''));
  return tell(
    'comma-in-index',
    [
      'With a comma inside `[ ]`, only the last index counts.',
      '在 `[ ]` 里写逗号，只有最后一个下标起作用。',
    ],
    [`Give each index its own brackets: ${mended}.`, `每个下标各用一对方括号：${mended}。`],
  );
};

const commaReturn: LintRule = ({ node, parent }) =>
  node.type === 'SequenceExpression' &&
  parent?.node.type === 'ReturnStatement' &&
  tell(
    'comma-in-return',
    [
      '`return` hands back one value, so only the last of these counts.',
      '`return` 只能返回一个值，这里只有最后一个起作用。',
    ],
    [
      'Put them together in an object, like `{ row, col }`, or in an array.',
      '把它们放进一个对象（如 `{ row, col }`）或一个数组里。',
    ],
  );

const lonelyReturn: LintRule = ({ node }, { text }) =>
  node.type === 'ReturnStatement' &&
  !node.argument &&
  /^return\s*[^\s;}]/.test(text.slice(node.start, node.start + 200)) &&
  !/\)\s*$/.test(text.slice(Math.max(0, node.start - 20), node.start)) &&
  tell(
    'return-on-its-own',
    ['A `return` alone on its line hands back nothing.', '`return` 单独占一行，就什么也不返回。'],
    ['Start the value on the same line as `return`.', '要返回的值必须和 `return` 写在同一行。'],
  );

const caret: LintRule = ({ node }, parsed) =>
  node.type === 'BinaryExpression' &&
  node.operator === '^' &&
  /^[23]\b/.test(textOf(node.right, parsed)) &&
  tell(
    'caret-power',
    ['In TypeScript, `^` does not raise to a power.', '在 TypeScript 里，`^` 不是乘方。'],
    ['For a square, write `x * x` or `x ** 2`.', '平方要写成 `x * x` 或 `x ** 2`。'],
  );

const floorDivision: LintRule = ({ node, parent }, { source, text }) => {
  const isEnd = node.type === 'Identifier' || node.type === 'MemberExpression';
  if (!isEnd || parent?.node.end !== node.end || text[node.end] === ';') return;
  if (!/^ *\/\/ *(\d+|\w+(?=;));?[ \t]*(\r|\n|$)/.test(source.slice(node.end, node.end + 40)))
    return;
  return tell(
    'habit-division',
    [
      'Here `//` starts a comment, so the rest of this line is skipped.',
      '这里的 `//` 表示注释，这一行后面的内容不会执行。',
    ],
    [
      'If you meant to divide as in Python, write `Math.floor(a / b)`.',
      '如果想做 Python 里的那种整除，要写 `Math.floor(a / b)`。',
    ],
  );
};

const ONLY_A_VALUE = /^(Literal|Identifier|(Binary|Array|Member)Expression)$/;
const MAKES_A_COPY = /\.(slice|concat|toReversed|toSorted|trim|to(Lower|Upper)Case)$|^Math\./;

const noEffect: LintRule = ({ node }, parsed) => {
  if (node.type !== 'ExpressionStatement' || node.directive) return;
  const { expression } = node;
  const isWasted =
    expression.type === 'CallExpression' && MAKES_A_COPY.test(textOf(expression.callee, parsed));
  const isSigned = expression.type === 'UnaryExpression' && /^[-!]$/.test(expression.operator);
  if (!ONLY_A_VALUE.test(expression.type) && !isSigned && !isWasted) return;
  const written = code(textOf(expression, parsed));
  return tell(
    'no-effect',
    [
      `${written} works out a value, and then throws it away.`,
      `${written} 算出了一个值，却没有用上。`,
    ],
    [
      'Store it with one `=`, or hand it back with `return`.',
      '用一个 `=` 把它存起来，或者用 `return` 返回。',
    ],
  );
};

const backwardsStep: LintRule = ({ node }, { text }) => {
  if (node.type !== 'AssignmentExpression') return;
  const sign = /^\s*=([+-]) /.exec(text.slice(node.left.end, node.end))?.[1];
  if (!sign) return;
  return tell(
    'backwards-operator',
    [`\`=${sign}\` replaces the old value.`, `\`=${sign}\` 会把原来的值整个换掉。`],
    [`To change it by an amount, write \`${sign}=\`.`, `想在原来的值上加减，要写 \`${sign}=\`。`],
  );
};

const sharedRows: LintRule = ({ node, key }, parsed) =>
  node.type === 'CallExpression' &&
  node.arguments.length === 1 &&
  /\.fill$/.test(textOf(node.callee, parsed)) &&
  // A `.map(…)` after it may well make a new row for each place.
  key !== 'object' &&
  /^(\[.*\]|(new )?Array(\.from)?\(.*\))$/s.test(textOf(node.arguments[0], parsed)) &&
  node.arguments[0].type !== 'MemberExpression' &&
  tell(
    'shared-rows',
    [
      '`fill` puts the very same row in every place, so a change to one row shows in all of them.',
      '`fill` 在每个位置放的都是同一行，改了一行，所有行都会跟着变。',
    ],
    [
      'Make a new row each time, in a loop or with `Array.from({ length: 3 }, () => [0, 0, 0])`.',
      '每一行都要新建：可以用循环，也可以写 `Array.from({ length: 3 }, () => [0, 0, 0])`。',
    ],
  );

export const EXPRESSION_RULES = [
  runOnLine,
  commaIndex,
  commaReturn,
  lonelyReturn,
  caret,
  floorDivision,
  noEffect,
  backwardsStep,
  sharedRows,
];
