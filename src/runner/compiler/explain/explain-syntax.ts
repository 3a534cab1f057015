import type { Problem } from '../../protocol/fault.ts';
import { lineFinder } from '../compile/lines.ts';
import { codeOnly } from '../compile/scan.ts';
import { code, tell } from './message.ts';
import { unbalancedBrackets } from './syntax/brackets.ts';
import { previousMark, type Failure } from './syntax/failure.ts';
import { gap, misplacedWord } from './syntax/grammar.ts';
import { otherLanguage, misspeltKeyword } from './syntax/other-languages.ts';
import { brokenRule, unclosedLiteral } from './syntax/parser-messages.ts';
import { functionTwice, looseSentence } from './syntax/pasted.ts';
import { strayCharacters } from './syntax/strays.ts';

/** One mistake sets off several of these, so the most telling come first. */
const DIAGNOSES = [
  looseSentence,
  strayCharacters,
  otherLanguage,
  unclosedLiteral,
  misspeltKeyword,
  unbalancedBrackets,
  functionTwice,
  misplacedWord,
  brokenRule,
  gap,
];

const TOO_TANGLED = tell(
  'too-tangled',
  [
    'This code has too many things inside one another to be read.',
    '这段代码一层套一层，套得太深，电脑读不过来。',
  ],
  [
    'Break it into short lines, with a variable for each part.',
    '把它拆成几行，每一部分用一个变量存起来。',
  ],
);

function unexpected({ source, bare, position, lineAt }: Failure): Problem {
  const found = /^(?:[\p{L}\d_$]+|\S)/u.exec(source.slice(position))?.[0];
  const message = tell(
    'syntax',
    found
      ? [`The computer did not expect ${code(found)} here.`, `电脑读到 ${code(found)} 就读不懂了。`]
      : ['The code stops before it is finished.', '代码还没写完就结束了。'],
    [
      'Look just before it for something missing or extra. Notes to yourself need `//` in front.',
      '看看它前面是不是少了或多了什么。写给自己看的话，前面要加 `//`。',
    ],
  );
  return { ...message, line: lineAt(found ? position : previousMark(bare, position)) };
}

/** Says in plain words why the parser threw `error`. */
export function explainSyntax(error: unknown, source: string): Problem {
  const { message, pos } = error as Error & { pos?: number };
  if (pos === undefined || message.startsWith('Not enough stack')) {
    return { ...TOO_TANGLED, original: message };
  }
  const bare = codeOnly(source).replace(/\/\/|\/\*|\*\//g, '  ');
  const failure = { message, position: pos, source, bare, lineAt: lineFinder(source) };
  for (const diagnose of DIAGNOSES) {
    const problem = diagnose(failure);
    if (problem) return { ...problem, original: message };
  }
  return { ...unexpected(failure), original: message };
}
