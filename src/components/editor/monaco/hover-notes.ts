import type { Language } from '#common/words.ts';
import { entryHref } from '#components/reference/entry-data.ts';
import { CHINESE_NAMES } from '#content/names.ts';
import { entryForCode } from '#content/reference/sections.ts';
import { referenceStrings } from '#content/strings/reference.ts';

const WORD_OR_OPERATOR = /(?:Math\.|console\.)?[A-Za-z]\w*|[-+*/%=!<>&|?]+/g;
const STRING_OR_COMMENT = /'[^']*'|"[^"]*"|\/\/.*/g;

interface Context {
  language: Language;
  hasKit: boolean;
}

/** Markdown about what is at a place in a line: what its name means, and its entry in the reference. */
export function notesAt(line: string, at: number, { language, hasKit }: Context): string[] {
  const code = line.replace(STRING_OR_COMMENT, (text) => ' '.repeat(text.length));
  const found = [...code.matchAll(WORD_OR_OPERATOR)].find(
    ({ index, 0: text }) => index <= at && at < index + text.length,
  );
  if (!found) return [];
  const [text] = found;
  const meaning = language === 'zh' && CHINESE_NAMES.get(text);
  const entry = entryForCode(text, hasKit);
  const notes = meaning ? [`**${text}**：${meaning}`] : [];
  if (!entry) return notes;
  const address = new URL(entryHref(entry.id, language), location.href);
  return [...notes, `[${referenceStrings[language].lookUp(entry.title[language])}](${address})`];
}
