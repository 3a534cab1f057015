import { lessons } from '#build/catalogue.ts';
import { exerciseCode } from '#build/exercise-code.ts';

/** Every lesson's model answer, as a reader sees it. */
export const SOLUTIONS = lessons.map((lesson): [id: string, code: string] => [
  lesson.id,
  exerciseCode(lesson, 'zh').solution,
]);
