import { aGrid, defineExercise } from '#authoring/exercise.ts';
import { pick } from '#games/engine/random.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import {
  CRAWL_MISTAKES,
  CRAWL_SIGNS,
  EMPTY_TARGET_CASES,
  fullGrids,
} from '../shared/crawl-checks.ts';
import { targetPicture } from '../shared/pictures.ts';
import { freeSteps, randomSnake } from '../shared/samples.ts';
import { snakePicture } from '../shared/squares.ts';
import { game } from './scenario.ts';
import { crawl } from './solution.ts';

export const exercise = defineExercise({
  solution: crawl,
  returns: aGrid,
  hue: 'green',
  scenario: { game },
  cases: EMPTY_TARGET_CASES,
  edges: fullGrids,
  generate(random): [Grid, Cell] {
    const grid = randomSnake(random);
    return [grid, pick(random, freeSteps(grid))];
  },
  mistakes: CRAWL_MISTAKES,
  signs: CRAWL_SIGNS,
  drawGiven: targetPicture,
  drawResult: (result, other) => snakePicture(result, other),
});
