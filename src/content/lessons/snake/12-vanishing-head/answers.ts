import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { sameCell } from '#games/engine/grid.ts';
import { pick } from '#games/engine/random.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';
import { anySnake } from '../shared/any-snake.ts';
import { AGE, CRAWL_BY_MAP, crawlWith, FIND, HEAD, WIPE } from '../shared/crawl-answers.ts';
import { cellsAround, freeSteps } from '../shared/samples.ts';

export const answers: Answers = {
  right: [
    CRAWL_BY_MAP,
    crawlWith(AGE, FIND, HEAD, 'if (next[tail.row][tail.col] !== 1) next[tail.row][tail.col] = 0;'),
  ],
  wrong: [
    {
      mistake: 'head-wiped',
      code: crawlWith(AGE, FIND, HEAD, WIPE),
    },
    {
      mistake: 'tail-found-late',
      code: crawlWith(AGE, HEAD, FIND, WIPE),
    },
    {
      mistake: 'tail-stays',
      code: crawlWith(AGE, HEAD),
    },
    {
      mistake: 'head-gone',
      code: crawlWith(AGE, FIND, HEAD, WIPE, `if (grid[tail.row][tail.col] === 4) ${HEAD}`),
    },
    {
      mistake: 'no-head',
      code: crawlWith(AGE, FIND, WIPE),
    },
  ],
  script: [...presses('d'), ...ticks(10), ...presses('w'), ...ticks(10)],
  anyInput(random) {
    const grid = anySnake(random);
    const tail = findTail(grid);
    const ontoTail = cellsAround(grid, findHead(grid)).filter((cell) => sameCell(cell, tail));
    return [grid, pick(random, [...ontoTail, pick(random, freeSteps(grid))])];
  },
};
