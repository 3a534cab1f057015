import { functionExercises } from '#build/catalogue.ts';
import { exerciseCode } from '#build/exercise-code.ts';

/** Every exercise's model answer, as a reader sees it. */
export const SOLUTIONS = functionExercises().map((exercise): [id: string, code: string] => [
  exercise.id,
  exerciseCode(exercise, 'zh').solution,
]);
