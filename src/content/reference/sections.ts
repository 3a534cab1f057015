import type { Words } from '#common/words.ts';
import { collections } from './collections.ts';
import { control } from './control.ts';
import type { Entry } from './entry.ts';
import { functions } from './functions.ts';
import { kit } from './kit.ts';
import { values } from './values.ts';
import { words } from './words.ts';

export const SECTIONS: { id: string; title: Words; entries: Entry[] }[] = [
  { id: 'values', title: { en: 'Values and variables', zh: '值和变量' }, entries: values },
  { id: 'control', title: { en: 'Branches and loops', zh: '分支和循环' }, entries: control },
  { id: 'functions', title: { en: 'Functions', zh: '函数' }, entries: functions },
  {
    id: 'collections',
    title: { en: 'Arrays and objects', zh: '数组和对象' },
    entries: collections,
  },
  { id: 'kit', title: { en: 'The studio’s kit', zh: '工作室的工具箱' }, entries: kit },
  { id: 'words', title: { en: 'Words of the lessons', zh: '课文里的词' }, entries: words },
];

export const ENTRIES: Entry[] = SECTIONS.flatMap(({ entries }) => entries);

/** All that an entry is called in words, in both languages. */
export function namesOf({ title, also }: Entry): string[] {
  return [title.en, title.zh, ...(also?.split(' | ') ?? [])];
}

/** The entry for a term, in the singular or the plural. */
export function entryForTerm(term: string): Entry | undefined {
  const forms = [term.toLowerCase(), term.toLowerCase().replace(/s$/, '')];
  return ENTRIES.find((entry) => namesOf(entry).some((name) => forms.includes(name.toLowerCase())));
}

/** Only a whole program has the kit. Elsewhere its names are the lesson's own. */
export function entryForCode(text: string, hasKit: boolean): Entry | undefined {
  return ENTRIES.find((entry) => entry.code?.includes(text) && (hasKit || !kit.includes(entry)));
}
