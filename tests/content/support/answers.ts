import type { Answers } from '#authoring/exercise.ts';
import { findExercise, type ExerciseFolder } from '#build/catalogue.ts';

const answerFiles = import.meta.glob<Answers>('/src/content/lessons/**/answers.ts', {
  import: 'answers',
});

/** A small exercise has none. A challenge is played, and given inputs, as its main exercise is. */
export async function answersOf(exercise: ExerciseFolder): Promise<Answers | undefined> {
  const own = await answerFiles[`/${exercise.folder}/answers.ts`]?.();
  if (exercise.role !== 'challenge' || exercise.isProgram) return own;
  const { script, anyInput } = (await answersOf(findExercise(exercise.lessonId)))!;
  return { right: [], wrong: [], script, anyInput, ...own };
}
