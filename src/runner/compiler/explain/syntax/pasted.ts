import type { Problem } from '../../../protocol/fault.ts';
import { linesOf } from '../../compile/lines.ts';
import { FENCE } from '../../compile/try-compile.ts';
import { tell } from '../message.ts';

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
