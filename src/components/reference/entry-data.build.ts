import { findLesson } from '#build/catalogue.ts';
import { lessonTitle } from '#build/lesson-text.ts';
import { inLanguage } from '#build/source-text.ts';
import type { Language } from '#common/words.ts';
import type { Entry } from '#content/reference/entry.ts';
import { kit } from '#content/reference/kit.ts';
import { siteStrings } from '#content/strings/site.ts';
import type { EntryData } from './entry-data.ts';

export async function entryData(entry: Entry, language: Language): Promise<EntryData> {
  const { id, code = [], example, python, lesson } = entry;
  const title =
    lesson === 'studio'
      ? siteStrings[language].studio
      : await lessonTitle(findLesson(lesson), language);
  return {
    ...{ id, code, python },
    title: entry.title[language],
    isKit: kit.includes(entry),
    what: entry.what[language],
    example: example && inLanguage(example, language),
    mistake: entry.mistake?.[language],
    scratch: entry.scratch?.[language],
    lesson: { id: lesson, title },
  };
}
