import type { Answers } from '#authoring/exercise.ts';
import type { ExerciseFolder } from '#build/catalogue.ts';

const answerFiles = import.meta.glob<Answers>('/src/content/lessons/**/answers.ts', {
  import: 'answers',
});

/** A small exercise has none. */
export async function answersOf({ folder }: ExerciseFolder): Promise<Answers | undefined> {
  return answerFiles[`/${folder}/answers.ts`]?.();
}
