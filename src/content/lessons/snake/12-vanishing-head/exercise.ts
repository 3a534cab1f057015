import { aGrid, defineExercise } from '#authoring/exercise.ts';
import { sameCell } from '#games/engine/grid.ts';
import { pick } from '#games/engine/random.ts';
import type { Cell, Direction, Grid } from '#games/engine/types.ts';
import { laySnake } from '#games/snake/body.ts';
import { crawl } from '#games/snake/rules/crawl.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';
import { CRAWL_SIGNS, crawlCase, EMPTY_TARGET_CASES } from '../shared/crawl-checks.ts';
import { targetPicture } from '../shared/pictures.ts';
import { freeSteps, randomCell, randomSnake } from '../shared/samples.ts';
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
    crawlCase({ en: 'Into the tail’s cell', zh: '走进蛇尾那一格' }, '.23./.14./....', 1, 2),
    crawlCase({ en: 'A ring of six', zh: '六节围成一圈' }, '.456./.321./.....', 0, 3),
    ...EMPTY_TARGET_CASES,
  ],
  generate(random): [Grid, Cell] {
    if (random() < 0.5) {
      const ring = laySnake(4, 6, randomCell(random, 4, 6), pick(random, RINGS));
      return [ring, findTail(ring)];
    }
    const grid = randomSnake(random);
    return [grid, pick(random, freeSteps(grid))];
  },
  signs: [
    ...CRAWL_SIGNS,
    {
      id: 'head-wiped',
      seen: {
        en: 'The head is gone. `newHead` and the old tail are the same cell here, and the last write to it was the 0.',
        zh: '蛇头不见了。这里 `newHead` 和旧蛇尾是同一格，而最后写进去的是 0。',
      },
      when: (yours, _expected, grid, head) =>
        sameCell(head, findTail(grid)) && yours[head.row]?.[head.col] === 0,
    },
    {
      id: 'tail-found-late',
      seen: {
        en: 'The wrong segment was wiped. Find the old tail before the head is written over it.',
        zh: '擦错了一节。要在蛇头盖住旧蛇尾之前，先把它找出来。',
      },
      when(yours, expected, grid, head) {
        const { row, col } = findTail(expected);
        return sameCell(head, findTail(grid)) && yours[row]?.[col] === 0;
      },
    },
  ],
  drawGiven: targetPicture,
  drawResult: (result, other) => snakePicture(result, other),
});
