import { findLiterals } from '../../compile/scan.ts';
import { code, tell, type Message } from '../message.ts';
import type { Diagnosis } from './failure.ts';

type Reading = [wording: RegExp, explain: (name: string) => Message];

const UNCLOSED: Reading[] = [
  [
    /^Unterminated (?:string|template)/,
    () =>
      tell(
        'unclosed-string',
        [
          'A string starts on this line and never ends.',
          '这一行的字符串只有开头的引号，没有结尾的引号。',
        ],
        [
          "Put the same kind of quote at both ends, as in `'up'`. Words with a `'` in them go between double quotes.",
          "字符串两头要用同一种引号，例如 `'up'`。如果文字里本来就有 `'`，两头改用双引号。",
        ],
      ),
  ],
  [
    /^Unterminated comment/,
    () =>
      tell(
        'unclosed-comment',
        ['This `/*` starts a comment that never ends.', '这个 `/*` 开始的注释一直没有结束。'],
        ['End the comment with `*/`.', '在注释的末尾加上 `*/`。'],
      ),
  ],
  [
    /^Unterminated regular/,
    () =>
      tell(
        'lone-slash',
        ['This `/` has nothing before it to divide.', '这个 `/` 前面没有可以除的数。'],
        ['A comment starts with two: `//`.', '如果想写注释，要用两个斜杠：`//`。'],
      ),
  ],
];

const BROKEN_RULES: Reading[] = [
  [
    /^(?:Identifier|type) '(.+)' has already been declared/,
    (name) =>
      tell(
        'declared-twice',
        [
          `There is already something called ${name} here.`,
          `这里已经有一个 ${name} 了，不能再声明一次。`,
        ],
        [
          'To change it, leave out `let` or `const`. To make another, choose a new name.',
          '想修改它，就去掉前面的 `let` 或 `const`；想另建一个，就换个名字。',
        ],
      ),
  ],
  [
    /^'return' outside/,
    () =>
      tell(
        'return-outside',
        ['This `return` is outside the function.', '这个 `return` 写到函数外面去了。'],
        [
          'Move it inside, above the function’s last `}`.',
          '把它移进函数里，放在函数最后一个 `}` 的前面。',
        ],
      ),
  ],
  [
    /^Unsyntactic (break|continue)/,
    (word) =>
      tell(
        'break-outside',
        [`${word} works only inside a loop.`, `${word} 只能用在循环里。`],
        ['To leave a function, use `return`.', '想离开函数，请用 `return`。'],
      ),
  ],
  [
    /^Missing initializer in const/,
    () =>
      tell(
        'const-without-value',
        ['A `const` needs its value straight away.', '`const` 在声明的时候就要给出值。'],
        [
          'Add `=` and a value, or use `let` to give it one later.',
          '加上 `=` 和一个值；想以后再赋值，就改用 `let`。',
        ],
      ),
  ],
  [
    /^Assigning to rvalue/,
    () =>
      tell(
        'cannot-assign',
        [
          'One `=` stores a value, and what is on its left cannot hold one.',
          '一个 `=` 表示赋值，可是它的左边不是变量，存不了值。',
        ],
        [
          'To compare, write `===`. To store, put the variable on the left, with `[ ]` for an item of an array.',
          '比较要写 `===`。赋值时变量写在左边，数组的元素要用 `[ ]`。',
        ],
      ),
  ],
  [
    /^Shorthand property assignments/,
    () =>
      tell(
        'equals-in-object',
        [
          'Inside an object, a field takes `:`, not `=`.',
          '在对象里，属性名后面要用 `:`，不能用 `=`。',
        ],
        ['Write it like `{ row: 1, col: 2 }`.', '照这样写：`{ row: 1, col: 2 }`。'],
      ),
  ],
  [
    /^Identifier directly after number/,
    () =>
      tell(
        'number-then-name',
        ['A number runs straight into a name here.', '这里数字后面紧跟着字母。'],
        [
          'To multiply, write `2 * x`. A name cannot start with a digit.',
          '乘法要写成 `2 * x`；名字不能以数字开头。',
        ],
      ),
  ],
  [
    /^Invalid number/,
    () =>
      tell(
        'leading-zero',
        ['A whole number cannot start with 0.', '整数不能以 0 开头。'],
        [
          'Drop the 0, or put commas between the digits: `[0, 1, 0]`.',
          '去掉开头的 0；如果是几个数，就用逗号隔开：`[0, 1, 0]`。',
        ],
      ),
  ],
];

function firstOf(readings: Reading[]): Diagnosis {
  return ({ message, position, lineAt }) => {
    for (const [wording, explain] of readings) {
      const match = wording.exec(message);
      if (match) return { ...explain(code(match[1] ?? '')), line: lineAt(position) };
    }
    return undefined;
  };
}

/** With several strings on the line, the parser trips over the words between them first. */
export const unclosedLiteral: Diagnosis = (failure) => {
  const { source, position, lineAt } = failure;
  const isOpen = findLiterals(source).some(
    ({ kind, closed, from }) =>
      kind === 'string' && !closed && lineAt(from - 1) === lineAt(position),
  );
  return firstOf(UNCLOSED)(isOpen ? { ...failure, message: 'Unterminated string' } : failure);
};

export const brokenRule: Diagnosis = (failure) => {
  // `const next copy(grid)` has its value, and lacks only the `=`.
  const hasValue =
    /^Missing init/.test(failure.message) &&
    /^ +[^\s;,]/.test(failure.bare.slice(failure.position));
  return hasValue ? undefined : firstOf(BROKEN_RULES)(failure);
};
