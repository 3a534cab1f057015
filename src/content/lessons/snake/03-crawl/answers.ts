import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { AGE, CRAWL_BY_MAP, crawlWith, FIND, HEAD, WIPE } from '../shared/crawl-answers.ts';

export const answers: Answers = {
  right: [
    CRAWL_BY_MAP,
    `function crawl(grid, newHead) {
      const tail = findTail(grid);
      grid[tail.row][tail.col] = 0;
      for (const row of grid) row.forEach((value, col) => { if (value) row[col]++; });
      grid[newHead.row][newHead.col] = 1;
      return grid;
    }`,
  ],
  wrong: [
    {
      mistake: 'empty-cells-age',
      code: crawlWith('next[r][c] += 1;', FIND, HEAD, WIPE),
    },
    {
      mistake: 'no-ageing',
      code: crawlWith('next[r][c] + 1;', FIND, HEAD, WIPE),
    },
    {
      mistake: 'tail-stays',
      code: crawlWith(AGE, HEAD),
    },
    {
      mistake: 'no-head',
      code: crawlWith(AGE, FIND, WIPE),
    },
  ],
  script: [...presses('d'), ...ticks(10), ...presses('w'), ...ticks(10)],
};
