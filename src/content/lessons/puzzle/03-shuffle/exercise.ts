import { aNumber, defineExercise, listOf } from '#authoring/exercise.ts';
import { randomIndex, seededRandom } from '#games/engine/random.ts';
import { GOAL } from '#games/puzzle/board.ts';
import { shuffle } from '#games/puzzle/rules/shuffle.ts';
import { arrayPicture } from '../draw-array.ts';
import type { LessonState } from '../with-panel.ts';
import { dealPicture, fairOnFewer, fairOnNine, hasSameTiles, type Args } from './fairness.ts';
import { mistakes, signs } from './mistakes.ts';
import { scenario, type Tally } from './scenario.ts';

const random = seededRandom(1);

export const exercise = defineExercise<Args, number[], LessonState<Tally>>({
  solution: shuffle,
  returns: listOf(aNumber),
  scenario,
  hue: 'orange',
  cases: [
    { about: { en: 'Keeps all nine tiles', zh: '九个方块一个不少' }, args: [GOAL, random] },
    { about: { en: 'Keeps three tiles', zh: '只有三个方块' }, args: [[4, 7, 2], random] },
    { about: { en: 'One tile on its own', zh: '只有一个方块' }, args: [[5], random] },
  ],
  edges: () => GOAL.map((_, from): Args => [GOAL.slice(from), random]),
  generate: (random) => [shuffle(GOAL, random).slice(randomIndex(random, 8)), random],
  accepts: (yours, _expected, tiles) => hasSameTiles(yours, tiles),
  properties: [fairOnNine, fairOnFewer],
  mistakes,
  signs,
  drawGiven: (tiles) => arrayPicture(tiles),
  drawResult: (result, _other, tiles) => dealPicture(result, tiles),
});
