import { code, tell, type Message } from './message.ts';
import { differsOnlyInCase } from './spelling.ts';

export const KEYWORDS =
  'return const let function if else for while break continue switch case export new var of'.split(
    ' ',
  );

export const MATH_NAMES = Object.getOwnPropertyNames(Math);

/** Fields and methods that a beginner uses, the commonest first. */
export const MEMBER_NAMES = [
  ...['length', 'push', 'log', 'floor', 'from', 'keys', 'isArray', 'isInteger', 'has', 'add'],
  ...Object.getOwnPropertyNames(Array.prototype),
  ...MATH_NAMES,
  ...Object.getOwnPropertyNames(String.prototype),
];

export function didYouMean(written: string, meant: string): Message {
  const [wrong, right] = [code(written), code(meant)];
  if (differsOnlyInCase(written, meant)) {
    return tell(
      'wrong-case',
      [
        `Capital and small letters are different, so ${wrong} is not ${right}.`,
        `代码区分大小写，${wrong} 和 ${right} 不是同一个词。`,
      ],
      [`Change it to ${right}.`, `把它改成 ${right}。`],
    );
  }
  return tell(
    'misspelt-name',
    [`Nothing here is called ${wrong}.`, `这里没有叫 ${wrong} 的变量或函数。`],
    [`Did you mean ${right}?`, `你想写的是不是 ${right}？`],
  );
}

/** For a word that belongs to another language, with what TypeScript has in its place. */
export function foreignWord(
  kind: string,
  written: string,
  language: string,
  ours: string,
): Message {
  return tell(
    kind,
    [
      `${code(written)} is how ${language.replace('/', ' or ')} says it. TypeScript does not know it.`,
      `${code(written)} 是 ${language.replace('/', ' 或 ')} 的写法，TypeScript 不认识。`,
    ],
    [`Here, write \`${ours}\`.`, `这里要写成 \`${ours}\`。`],
  );
}
