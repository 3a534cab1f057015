import type { ExerciseFolder, LessonFolder } from '#build/catalogue.ts';
import { exerciseCode } from '#build/exercise-code.ts';
import { exerciseTitle } from '#build/lesson-text.ts';
import { exerciseStill, STILL_SEED } from '#build/stills.ts';
import type { Language } from '#common/words.ts';
import type { ExerciseData, GameData, LessonData } from '#components/lesson/lesson-data.ts';
import { lessonStrings } from '#content/strings/lesson.ts';
import type { Scene } from '#games/engine/scene.ts';
import { compile } from '#runner/compiler/compile.ts';

interface Built {
  data: ExerciseData;
  still?: Scene;
}

async function buildExercise(exercise: ExerciseFolder, language: Language): Promise<Built> {
  const { id, slug } = exercise;
  const { task, starter, solution, declarations } = exerciseCode(exercise, language);
  const compiled = compile(starter, task);
  if (!compiled.ok) throw new Error(`${id}: the starter must compile. ${compiled.problem.what.en}`);
  const [{ scenario }, still] = [await exercise.load(), await exerciseStill(exercise)];
  const game: GameData | undefined = scenario &&
    still && {
      seed: STILL_SEED,
      manual: scenario.game.manual,
      status: still.status,
      aspect: still.width / still.height,
      buggy: scenario.bugHunt ? compiled.program : undefined,
    };
  const title = exerciseTitle(exercise, language) ?? lessonStrings[language].yourTurn;
  return { data: { id, slug, title, task, starter, solution, declarations, game }, still };
}

/** A lesson's data, with the exercise and the game that its page first shows. */
export async function buildLesson(
  lesson: LessonFolder,
  language: Language,
  nextPath: string,
): Promise<{
  data: LessonData;
  opening: ExerciseData;
  playing: ExerciseData;
  game: GameData;
  still: Scene;
}> {
  const built = await Promise.all(lesson.exercises.map((each) => buildExercise(each, language)));
  const opening = built[lesson.exercises.indexOf(lesson.opening)];
  const playing = [opening, ...built].find(({ still }) => still);
  if (!playing?.still || !playing.data.game) {
    throw new Error(`${lesson.id} has no game to show. Give one of its exercises a scenario.`);
  }
  return {
    data: {
      lessonId: lesson.id,
      language,
      exercises: built.map(({ data }) => data),
      opening: opening.data.slug,
      openingGame: playing.data.slug,
      nextPath,
    },
    opening: opening.data,
    playing: playing.data,
    game: playing.data.game,
    still: playing.still,
  };
}
