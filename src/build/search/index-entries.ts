import type { IndexedPage } from '#common/search-index.ts';
import type { Language } from '#common/words.ts';
import { ENTRIES, namesOf } from '#content/reference/sections.ts';
import { siteStrings } from '#content/strings/site.ts';

/** Each entry of the reference is found by itself, as a page is. */
export function indexEntries(language: Language): IndexedPage[] {
  return ENTRIES.map((entry) => ({
    path: `${language}/reference/`,
    title: entry.title[language],
    entry: { id: entry.id, names: [...namesOf(entry), ...(entry.code ?? [])] },
    course: siteStrings[language].reference,
    passages: [{ heading: '', text: entry.what[language].replaceAll('`', '') }],
    hidden: '',
  }));
}
