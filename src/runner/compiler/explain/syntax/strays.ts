import { findStrayCharacters } from '../../compile/punctuation.ts';
import { code, tell, type Pair } from '../message.ts';
import type { Diagnosis } from './failure.ts';

/** The parser takes these in its stride, so they are never why it gave up. */
const HARMLESS = /^[\s\p{ID_Continue}]$/u;

export const strayCharacters: Diagnosis = ({ source, position, lineAt }) => {
  const strays = findStrayCharacters(source);
  const stray = strays.find(({ found, from }) => !HARMLESS.test(found) || from === position);
  if (!stray) return undefined;

  const { found, replacement, name, from } = stray;
  const what: Pair = replacement.trim()
    ? [
        `This line has the ${name.en} ${code(found)} where code needs \`${replacement}\`.`,
        `这一行有一个${name.zh} ${code(found)}，代码里要用英文的 \`${replacement}\`。`,
      ]
    : ['This line has a character that you cannot see.', '这一行里藏着一个看不见的字符。'];
  const more = strays.length - 1;
  if (more > 0) {
    what[0] += ` There ${more === 1 ? 'is' : 'are'} ${more} more to mend.`;
    what[1] += `另外还有 ${more} 处要改。`;
  }
  const advice: Pair = [
    'Such characters come from a Chinese input method or from pasted text. Mend them, and type code with an English keyboard.',
    '这类字符多半来自中文输入法或粘贴的文字。改好以后，写代码时记得切换到英文输入。',
  ];
  return { ...tell('stray-characters', what, advice), line: lineAt(from) };
};
