import { lessons } from '#build/catalogue.ts';
import { lessonCode } from '#build/lesson-code.ts';

/** Every lesson's model answer, as a reader sees it. */
export const SOLUTIONS = lessons.map((lesson): [id: string, code: string] => [
  lesson.id,
  lessonCode(lesson, 'zh').solution,
]);
