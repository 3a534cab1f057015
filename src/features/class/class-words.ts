import type { Language, Words } from '#common/words.ts';
import { classStrings } from '#content/strings/class-table.ts';
import { progressStrings } from '#content/strings/progress.ts';
import type { TableMark } from './answer.ts';

type Strings = (typeof classStrings)['en'];

/** The table holds what it has to say in both languages, so that it outlasts a change of language. */
export function classWords(pick: (strings: Strings, language: Language) => string): Words {
  return { en: pick(classStrings.en, 'en'), zh: pick(classStrings.zh, 'zh') };
}

export function markInWords(mark: TableMark, language: Language): string {
  return mark === 'unchecked' || mark === 'lapsed'
    ? classStrings[language].marks[mark]
    : progressStrings[language][mark];
}
