import { findLesson, lessons, type ExerciseFolder } from '#build/catalogue.ts';
import { continuedBy, type ProgramCode } from '#build/program-code.ts';
import { programStill } from '#build/stills.ts';
import type { Language } from '#common/words.ts';
import type { ProgramData } from '#components/lesson/lesson-data.ts';
import { programManual, sceneOf } from '#components/program/manual.ts';
import { programStrings } from '#content/strings/program.ts';
import type { Manual } from '#games/engine/game.ts';
import type { Scene } from '#games/engine/scene.ts';
import { pictureOf } from '#runner/worker/round/picture.ts';

/** The first frame of a model answer, and its touch buttons. */
export function stageOf(solution: string): { still: Scene; manual: Manual } {
  const { drawing, isStill, keys } = programStill(solution);
  const still = { ...sceneOf(drawing, isStill), ...pictureOf(drawing) };
  // A program is given every key, which the page need not be told.
  return { still, manual: { ...programManual(() => keys), keys: [] } };
}

function firstDifference({ starter, solution }: ProgramCode): number {
  const lines = solution.split('\n');
  return starter.split('\n').findIndex((line, index) => line !== lines[index]) + 1;
}

/** `wholeTitle` is the name of the course's game, in the lesson that has all of it. */
export function programData(
  exercise: ExerciseFolder,
  code: ProgramCode,
  language: Language,
  wholeTitle?: string,
): ProgramData {
  const continues = continuedBy(exercise)?.id;
  const isContinued = lessons
    .flatMap(({ exercises }) => exercises)
    .some((later) => continuedBy(later) === exercise);
  const ownTitle = continues || isContinued ? programStrings[language].brickGame : undefined;
  const hasGap = wholeTitle && !findLesson(exercise.lessonId).challenges.includes(exercise);
  return {
    continues,
    gameTitle: wholeTitle ?? ownTitle,
    workLine: hasGap ? firstDifference(code) : undefined,
  };
}
