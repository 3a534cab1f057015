import { requiredIds, type ExerciseFolder, type LessonFolder } from '#build/catalogue.ts';
import { exerciseCode, ruleChangedBy, startsFromMain, taskOf } from '#build/exercise-code.ts';
import { exerciseTitle } from '#build/lesson-text.ts';
import { continuedBy, excerptOf, programCode } from '#build/program-code.ts';
import { exerciseStill, STILL_SEED } from '#build/stills.ts';
import type { Language } from '#common/words.ts';
import type { ExerciseData, GameData, LessonData } from '#components/lesson/lesson-data.ts';
import { wholeGameOf } from '#components/program/whole-game.build.ts';
import { lessonStrings } from '#content/strings/lesson.ts';
import { kitDeclarations } from '#content/studio/declarations.ts';
import type { Manual } from '#games/engine/game.ts';
import type { Scene } from '#games/engine/scene.ts';
import { compile } from '#runner/compiler/compile.ts';
import { programData, stageOf } from './program/program-data.build.ts';

interface Built {
  data: ExerciseData;
  still?: Scene;
}

function gameData(manual: Manual, { status, width, height }: Scene): GameData {
  return { seed: STILL_SEED, manual, status, aspect: width / height };
}

function buildProgram(exercise: ExerciseFolder, language: Language, wholeTitle?: string): Built {
  const { id, slug, role } = exercise;
  const code = programCode(exercise, language);
  const { still, manual } = stageOf(code.solution);
  const data = {
    ...{ id, slug, role, title: exerciseTitle(exercise, language) ?? '', task: taskOf(exercise) },
    ...{ ...code, excerpt: excerptOf(code), declarations: kitDeclarations(language) },
    continues: continuedBy(exercise)?.id,
    game: gameData(manual, still),
    program: programData(exercise, code, language, wholeTitle),
  };
  return { data, still };
}

/** A lesson of programs opens on the picture that its last task ends with. */
function finaleOf(lesson: LessonFolder, built: Built[]): Built | undefined {
  const last = built.find(({ data }) => data.id === requiredIds(lesson).at(-1));
  return built.find(({ data }) => data.solution === last?.data.solution);
}

/** The game that a function runs in, if it has one, and how that first looks. */
export async function gameOf(
  exercise: ExerciseFolder,
): Promise<{ game: GameData; still: Scene; isBugHunt?: boolean } | undefined> {
  const [{ scenario }, still] = [await exercise.load(), await exerciseStill(exercise)];
  return (
    scenario &&
    still && { game: gameData(scenario.game.manual, still), still, isBugHunt: scenario.bugHunt }
  );
}

async function buildFunction(exercise: ExerciseFolder, language: Language): Promise<Built> {
  const { id, slug, role } = exercise;
  const { task, starter, solution, declarations } = exerciseCode(exercise, language);
  const compiled = compile(starter, task);
  if (!compiled.ok) throw new Error(`${id}: the starter must compile. ${compiled.problem.what.en}`);
  const played = await gameOf(exercise);
  const game = played && { ...played.game, buggy: played.isBugHunt ? compiled.program : undefined };
  const title = exerciseTitle(exercise, language) ?? lessonStrings[language].yourTurn;
  const data = {
    ...{ id, slug, role, title, task, starter, solution, declarations, game },
    continues: startsFromMain(exercise) ? exercise.lessonId : undefined,
    changesRule: ruleChangedBy(exercise)?.id,
  };
  return { data, still: played?.still };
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
  const whole = wholeGameOf(lesson.course, language);
  const wholeGame = whole?.lessonId === lesson.id ? whole.game : undefined;
  const built = await Promise.all(
    lesson.exercises.map((each) =>
      each.isProgram
        ? buildProgram(each, language, wholeGame?.title)
        : buildFunction(each, language),
    ),
  );
  const opening = built[lesson.exercises.indexOf(lesson.opening)];
  const playing = lesson.hasPrograms
    ? finaleOf(lesson, built)
    : [opening, ...built].find(({ still }) => still);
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
      wholeGame,
    },
    opening: opening.data,
    playing: playing.data,
    game: playing.data.game,
    still: playing.still,
  };
}
