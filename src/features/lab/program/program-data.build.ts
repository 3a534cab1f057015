import { lessons, type ExerciseFolder } from '#build/catalogue.ts';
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

/** Whether it is one of the tasks that build a game, each on the last, or a challenge to one. */
function isInSeries(exercise: ExerciseFolder): boolean {
  const earlier = continuedBy(exercise);
  if (earlier) return exercise.role === 'core' || isInSeries(earlier);
  return lessons
    .flatMap(({ exercises }) => exercises)
    .some((later) => later.role === 'core' && continuedBy(later) === exercise);
}

/** `wholeTitle` is the name of the course's game, in the lesson that has all of it. */
export function programData(
  exercise: ExerciseFolder,
  code: ProgramCode,
  language: Language,
  wholeTitle?: string,
): ProgramData {
  const ownTitle = isInSeries(exercise) ? programStrings[language].brickGame : undefined;
  const hasGap = wholeTitle && exercise.role === 'core';
  return {
    gameTitle: wholeTitle ?? ownTitle,
    workLine: hasGap ? firstDifference(code) : undefined,
  };
}
