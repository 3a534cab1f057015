import type { Problem } from '../../../protocol/fault.ts';
import { linesOf } from '../../compile/lines.ts';
import { FENCE } from '../../compile/try-compile.ts';
import { code, tell } from '../message.ts';
import type { Diagnosis } from './failure.ts';

const LOOKS_LIKE_CODE = /^\s*\/[/*]|[;{}]\s*$/;

/** For code that was pasted with its Markdown fences, and perhaps the sentences round them. */
export function explainFences(source: string): Problem {
  const lines = linesOf(source);
  const fences = lines.flatMap((text, at) => (text.includes(FENCE) ? [at + 1] : []));
  const [open, close = open] = fences;
  const outside = lines
    .map((text, at) => ({ text, line: at + 1 }))
    .filter(({ text, line }) => text.trim() && (line < open || line > close));
  const isChat =
    close > open + 1 &&
    outside.length > 0 &&
    !outside.some(({ text }) => LOOKS_LIKE_CODE.test(text));
  if (isChat) {
    const [first, last] = [open + 1, close - 1];
    const message = tell(
      'pasted-prose',
      [
        'Sentences and rows of backticks came along with pasted code. They are not part of it.',
        '粘贴代码时，把旁边的说明文字和反引号也带进来了，它们不是代码。',
      ],
      first === last
        ? [`Keep line ${first}, and delete the rest.`, `只留下第 ${first} 行，其余的都删掉。`]
        : [
            `Keep lines ${first} to ${last}, and delete the rest.`,
            `只留下第 ${first} 到 ${last} 行，其余的都删掉。`,
          ],
    );
    return { ...message, line: Math.min(outside[0].line, open) };
  }
  const message = tell(
    'pasted-fence',
    [
      'This row of backticks is not code. Chats and web pages put such rows round their code.',
      '这几个反引号不是代码。聊天窗口和网页常用它们把代码围起来。',
    ],
    [
      'Delete the rows of backticks, and any sentences that came with them.',
      '把带反引号的那几行删掉；如果还带进来了说明文字，也一起删掉。',
    ],
  );
  return { ...message, line: open };
}

/** Words, and none of the signs that a line of code has. */
const SENTENCE = /^\s*(?:\p{Script=Han}[^;={}；]*|\p{Lu}[^;={}]*[.:!?])\s*$/u;

/** A sentence above or below all of the code, as when a whole answer is copied from a chat. */
export const looseSentence: Diagnosis = ({ source, bare, position, lineAt }) => {
  const line = lineAt(position);
  const [first, last] = [bare.indexOf('{'), bare.lastIndexOf('}')];
  if (first < 0 || (lineAt(first) <= line && line <= lineAt(last))) return undefined;
  if (!SENTENCE.test(linesOf(source)[line - 1] ?? '')) return undefined;
  const message = tell(
    'loose-sentence',
    ['This line reads like a sentence, not like code.', '这一行看起来是一句话，不是代码。'],
    [
      'Delete it, or put `//` in front to keep it as a note.',
      '把它删掉；想留作说明，就在前面加上 `//`。',
    ],
  );
  return { ...message, line };
};

export const functionTwice: Diagnosis = ({ message, bare, position, lineAt }) => {
  const name = /^(?:Identifier|Duplicate export) '([\w$]+)'/.exec(message)?.[1];
  const headings = [
    ...bare.matchAll(
      /\bfunction\s+([\w$]+)|\b(?:const|let)\s+([\w$]+)\s*=\s*(?:function\b|\([^()]*\)[^;=]*=>)/g,
    ),
  ];
  const lines = headings
    .filter((found) => name && found.includes(name))
    .map(({ index }) => lineAt(index));
  const line = lineAt(position);
  const other = lines.filter((each) => each < line).at(-1);
  if (!name || !other || !lines.includes(line)) return undefined;
  const problem = tell(
    'function-twice',
    [
      `There are two functions called ${code(name)}: one on line ${other}, and one on line ${line}.`,
      `有两个函数都叫 ${code(name)}：一个在第 ${other} 行，一个在第 ${line} 行。`,
    ],
    [
      'Keep the one that you want. Delete all of the other, or give it another name.',
      '留下你要的那一个，把另一个整个删掉，或者给它换个名字。',
    ],
  );
  return { ...problem, line };
};
