import { lineEnd, lineStart } from '../../compile/lines.ts';
import { straySemicolon } from '../lint/conditions.ts';
import { fieldsWithoutBraces, LOOKS_LIKE_TYPE } from '../lint/fields.ts';
import { code, tell, type Message } from '../message.ts';
import { previousMark, type Diagnosis } from './failure.ts';

/** The code on each side of the place where the parser gave up. */
interface Sides {
  before: string;
  after: string;
  /** The whole of that line. */
  line: string;
}

type Rule = (sides: Sides) => Message | false | undefined;

const REACH = 200;

const forHead: Rule = ({ line, before }) => {
  const head = /\bfor\s*\((?!.*\b(?:of|in)\b)(.*)\)/.exec(line)?.[1];
  if (head === undefined || head.split(';').length === 3 || !/\bfor\b.*$/.test(before))
    return false;
  return tell(
    'for-semicolons',
    [
      'A `for` has three parts, with a `;` between them.',
      '`for` 的括号里有三部分，要用两个 `;` 隔开。',
    ],
    ['Write it like `for (let i = 0; i < 3; i++)`.', '照这样写：`for (let i = 0; i < 3; i++)`。'],
  );
};

const conditionBrackets: Rule = ({ before, after }) => {
  const bare = !after.startsWith('(') && /\b(if|while|for|switch)\s*$/.exec(before);
  const split = /^(&&|\|\|)/.test(after) && /\b(if|while)\s*\(.*\)\s*$/.exec(before);
  const word = (bare || split || [])[1];
  if (!word) return false;
  return tell(
    'condition-brackets',
    [
      `All that follows \`${word}\` goes inside one pair of round brackets.`,
      `\`${word}\` 后面的条件要整个放进一对圆括号里。`,
    ],
    [`Write \`${word} (…) { … }\`.`, `写成 \`${word} (…) { … }\`。`],
  );
};

const elseWithCondition: Rule = ({ before }) =>
  /\belse\s*\(.*\)\s*$/.test(before) &&
  tell(
    'else-with-condition',
    [
      '`else` takes no condition: it is for everything that is left.',
      '`else` 后面不能跟条件，它管的是剩下的所有情况。',
    ],
    ['Write `else if (…)`, or take the condition out.', '改成 `else if (…)`，或者去掉条件。'],
  );

const elseWithoutIf: Rule = ({ after }) =>
  /^else\b/.test(after) &&
  tell(
    'else-without-if',
    ['This `else` has no `if` to belong to.', '这个 `else` 找不到和它配对的 `if`。'],
    [
      'It must come straight after the `}` of an `if`. Look for a stray `;`, missing braces or an earlier `else`.',
      '`else` 必须紧跟在 `if` 的 `}` 后面。看看是不是多了 `;`、少了花括号，或者前面已经有一个 `else`。',
    ],
  );

const loneObject: Rule = ({ before, after }) =>
  after.startsWith(':') &&
  /[;{})>]\s*\{\s*\w+\s*:[^;{}]*,\s*\w+\s*$/.test(before) &&
  tell(
    'lone-object',
    [
      'This object stands alone, so its `{` is read as the start of a block.',
      '这个对象孤零零地写在这里，它的 `{` 被当成了代码块的开头。',
    ],
    [
      'To hand it back, put `return` in front. After `=>`, put round brackets round it.',
      '想返回它，就在前面加上 `return`；如果它跟在 `=>` 后面，就用圆括号括起来。',
    ],
  );

const LOOSE_FIELD = /(?:(?:\w|\breturn\s+)\(|\[|\breturn\s)\s*([\w$]+)\s*(?::([^(){};]*))?$/;

const looseField: Rule = ({ before, after }) => {
  const [whole, name, value] = LOOSE_FIELD.exec(before) ?? [];
  if (!whole || (value === undefined && !after.startsWith(':'))) return false;
  const isHeading = /\bfunction\b[^(]*$/.test(before.slice(0, 1 - whole.length));
  return !isHeading && !LOOKS_LIKE_TYPE.test(value ?? '') && fieldsWithoutBraces(name);
};

const OPERATORS: Record<string, string> = {
  '=<': '<=',
  '=>': '>=',
  '==': '===',
  '====': '===',
  '!===': '!==',
};

const brokenOperator: Rule = (sides) => {
  // `=< 1` begins like a type in angle brackets, so the parser reads on past it.
  const [before, after] = /[\w)\]] *=<[^>]/.test(sides.line)
    ? ['=', '<']
    : [sides.before, sides.after];
  const written =
    (/[=<>!&|][=<>!&| ]*$/.exec(before)?.[0] ?? '') + (/^[=<>&|]*/.exec(after)?.[0] ?? '');
  const joined = written.replaceAll(' ', '');
  const meant = OPERATORS[joined] ?? /^(<=|>=|===|!==?|&&|\|\|)$/.exec(joined)?.[0];
  if (!meant || !/^[=<>&|]/.test(after) || meant === written.trim() || written === '==')
    return false;
  return tell(
    'broken-operator',
    [`${code(written)} is not a way to compare.`, `没有 ${code(written)} 这种比较的写法。`],
    [
      `Write \`${meant}\`, in that order and with no space.`,
      `要写成 \`${meant}\`，顺序不能反，中间不能有空格。`,
    ],
  );
};

const reservedWord: Rule = ({ before, after }) => {
  const word =
    /^(new|class|case|default|in|do|delete|this|package|static|public|private|switch|function|var|let)\b/.exec(
      after,
    )?.[0];
  if (!word || !/\b(let|const|var|function) +$/.test(before)) return false;
  return tell(
    'reserved-word',
    [
      `\`${word}\` is one of the language's own words, so it cannot be a name.`,
      `\`${word}\` 是语言自己要用的词，不能拿来当名字。`,
    ],
    ['Choose another name.', '换一个名字吧。'],
  );
};

const spaceInName: Rule = ({ line }) => {
  const words = /\b(?:let|const|var) +(\w+) +(\w+) *[=:]|\bfunction +(\w+) +(\w+) *\(/.exec(line);
  const [first, second] = words?.slice(1).filter(Boolean) ?? [];
  if (!first || /^(number|string|boolean|[A-Z].*)$/.test(second)) return false;
  const joined = code(first + second[0].toUpperCase() + second.slice(1));
  return tell(
    'space-in-name',
    ['A name cannot have a space in it.', '名字中间不能有空格。'],
    [`Join the words up: ${joined}.`, `把几个词连起来写：${joined}。`],
  );
};

const halfComparison: Rule = ({ line }) => {
  const [, name, joiner, sign] =
    /([\w$.]+) *[<>=!]+[^&|<>=]+(&&|\|\|) *([<>]=?|[=!]==?)/.exec(line) ?? [];
  if (!name) return false;
  return tell(
    'half-comparison',
    [
      `Each side of \`${joiner}\` must be a whole comparison.`,
      `\`${joiner}\` 的两边都得是完整的比较。`,
    ],
    [
      `Say again what is compared: \`${joiner} ${name} ${sign} …\`.`,
      `把要比较的值再写一遍：\`${joiner} ${name} ${sign} …\`。`,
    ],
  );
};

const unquotedWords: Rule = ({ before, after }) =>
  /\b(text|console\.log)\( *\p{L}+ +$/u.test(before) &&
  /^\p{L}/u.test(after) &&
  tell(
    'unquoted-words',
    ['Here are two words side by side, with no quotes.', '这里并排写了两个词，却没有加引号。'],
    [
      "Words to show go between quotes, as in `'My house'`. Separate values need a `,` between them.",
      "要显示的文字得放在引号里，例如 `'My house'`。如果是两个值，中间要有 `,`。",
    ],
  );

const headingWithoutFunction: Rule = ({ before, after, line }) => {
  const name = /^ *(\w+) *\([\w\s,:[\]]*\) *\{/.exec(line)?.[1];
  if (!name || !after.startsWith('{') || !/\) *$/.test(before)) return false;
  return tell(
    'missing-function-word',
    [
      `${code(`${name}(…)`)} is read as a call, and a call has no \`{\` after it.`,
      `${code(`${name}(…)`)} 被当成了调用，而调用的后面不能跟 \`{\`。`,
    ],
    [
      `To declare a function, begin with ${code(`function ${name}`)}.`,
      `想声明函数，开头要写 ${code(`function ${name}`)}。`,
    ],
  );
};

export const misplacedWord: Diagnosis = ({ bare, position, lineAt }) => {
  const from = Math.max(0, position - REACH);
  const to = Math.min(lineEnd(bare, position), position + REACH);
  const sides = {
    before: bare.slice(from, position),
    after: bare.slice(position, to),
    line: bare.slice(Math.max(from, lineStart(bare, position)), to),
  };
  // The `;` of an `if (…); {` may be many lines above the `else` that it strands.
  const stranding =
    /^else\b/.test(sides.after) &&
    [...bare.slice(0, position).matchAll(/\bif\b.{0,200}\) *; *\{/g)].at(-1);
  const line = lineAt(stranding ? stranding.index : position);
  if (stranding) return { ...straySemicolon('if'), line };

  const rules = [
    conditionBrackets,
    halfComparison,
    brokenOperator,
    reservedWord,
    forHead,
    elseWithCondition,
    elseWithoutIf,
    spaceInName,
    loneObject,
    looseField,
    unquotedWords,
    headingWithoutFunction,
  ];
  for (const rule of rules) {
    const message = rule(sides);
    if (message) return { ...message, line };
  }
  return undefined;
};

/** Something left out between two words. It belongs to the line of the first. */
export const gap: Diagnosis = ({ bare, source, position, lineAt }) => {
  const last = previousMark(bare, position);
  const before = bare.slice(Math.max(0, last - REACH), last + 1);
  const next = position + Math.max(0, bare.slice(position).search(/\S/));
  const after = bare.slice(next, next + REACH);
  const operator = /(?:[-+*/%=<>&|!?.]+|:)$/.exec(before)?.[0];
  if (
    operator &&
    !/^(\+\+|--)$/.test(operator) &&
    /^($|[;,)\]}*/%=<>&|]|(return|const|let|if|for|while)\b)/.test(after)
  ) {
    const message = tell(
      'missing-value',
      [`Something is missing after ${code(operator)}.`, `${code(operator)} 后面少了一个值。`],
      ['Finish the line, or take that sign out.', '把这一行写完整，或者删掉这个符号。'],
    );
    return { ...message, line: lineAt(last) };
  }
  const left = /(?:[\w$]+|[)\]}]|['"] *['"])$/.exec(before)?.[0];
  const right = /^(?:[\w$]+|[{[]|['"] *['"])/.exec(after)?.[0];
  if (!left || !right) return undefined;
  const first = code(source.slice(last + 1 - left.length, last + 1));
  const second = code(source.slice(next, next + right.length));
  const message = tell(
    'missing-separator',
    [
      `Something is missing between ${first} and ${second}.`,
      `${first} 和 ${second} 之间少了符号。`,
    ],
    [
      'Items need a `,` between them, statements a `;`, and values a sign such as `+` or `=`.',
      '各项之间要有 `,`，语句之间要有 `;`，两个值之间要有 `+`、`=` 这样的符号。',
    ],
  );
  return { ...message, line: lineAt(last) };
};
