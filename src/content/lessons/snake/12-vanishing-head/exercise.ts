import { aGrid, defineExercise } from '#authoring/exercise.ts';
import { sameCell } from '#games/engine/grid.ts';
import { pick } from '#games/engine/random.ts';
import type { Cell, Direction, Grid } from '#games/engine/types.ts';
import { laySnake } from '#games/snake/body.ts';
import { crawl } from '#games/snake/rules/crawl.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';
import {
  CRAWL_MISTAKES,
  CRAWL_SIGNS,
  crawlCase,
  doing,
  EMPTY_TARGET_CASES,
  fullGrids,
} from '../shared/crawl-checks.ts';
import { targetPicture } from '../shared/pictures.ts';
import { freeSteps, hairpin, randomCell, randomSnake } from '../shared/samples.ts';
import { snakePicture } from '../shared/squares.ts';
import { game } from './scenario.ts';

/** Bodies that bring the tail round to the side of the head. */
const RINGS: Direction[][] = [
  ['left', 'down', 'right'],
  ['down', 'right', 'right', 'up', 'left'],
  ['up', 'up', 'left', 'left', 'down', 'down', 'right'],
];

export const exercise = defineExercise({
  solution: crawl,
  returns: aGrid,
  hue: 'green',
  scenario: { game, bugHunt: true, isOver: (state) => state.beats > 0 },
  cases: [
    ...EMPTY_TARGET_CASES,
    crawlCase({ en: 'Into the tail’s cell', zh: '走进蛇尾那一格' }, '.23./.14./....', 1, 2),
    crawlCase({ en: 'A ring of six', zh: '六节围成一圈' }, '.456./.321./.....', 0, 3),
  ],
  edges: () => [
    ...[1, 2, 6].map((width): [Grid, Cell] => [hairpin(width, 0), { row: 1, col: 0 }]),
    ...fullGrids(),
  ],
  generate(random): [Grid, Cell] {
    if (random() < 0.5) {
      const ring = laySnake(4, 6, randomCell(random, 4, 6), pick(random, RINGS));
      return [ring, findTail(ring)];
    }
    const grid = randomSnake(random);
    return [grid, pick(random, freeSteps(grid))];
  },
  mistakes: [
    {
      id: 'head-wiped',
      message: {
        en: 'The head vanishes only when `newHead` is the old tail’s cell. That cell ends up with the tail’s 0, not the head’s 1. Which should be written last?',
        zh: '只有 `newHead` 正好是旧蛇尾那一格时，蛇头才会消失：格子里留下的是擦蛇尾的 0，而不是蛇头的 1。哪个应该最后写？',
      },
      like: doing('age', 'find', 'head', 'wipe'),
    },
    {
      id: 'tail-found-late',
      message: {
        en: 'When the head takes the tail’s cell, the segment before the tail is wiped as well. Find the old tail before the head is written over it.',
        zh: '蛇头走进蛇尾那一格时，蛇尾的前一节也被擦掉了。要在蛇头盖住旧蛇尾之前，先把它找出来。',
      },
      like: doing('age', 'head', 'find', 'wipe'),
    },
    ...CRAWL_MISTAKES,
  ],
  signs: [
    {
      id: 'head-gone',
      seen: {
        en: 'The head is gone. It steps into the cell that the tail leaves, so that cell should end up as 1.',
        zh: '蛇头不见了。它走进的正是蛇尾让出来的那一格，那里最后应该是 1。',
      },
      when: (yours, _expected, grid, head) =>
        sameCell(head, findTail(grid)) && !yours.flat().includes(1),
    },
    ...CRAWL_SIGNS,
  ],
  drawGiven: targetPicture,
  drawResult: (result, other) => snakePicture(result, other),
});
