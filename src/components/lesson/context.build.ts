import { findLesson, type LessonFolder } from '#build/catalogue.ts';
import type { Language } from '#common/words.ts';
import { lessonStrings } from '#content/strings/lesson.ts';

interface Context {
  lesson: LessonFolder;
  language: Language;
  strings: (typeof lessonStrings)[Language];
}

/** Which lesson is being built, from the page's address, so that authors pass nothing down. */
export function lessonContext(params: Record<string, string | undefined>): Context {
  const language = params.language as Language;
  const lesson = findLesson(`${params.course}/${params.lesson}`);
  return { lesson, language, strings: lessonStrings[language] };
}
