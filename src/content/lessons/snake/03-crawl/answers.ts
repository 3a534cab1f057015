import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { pick } from '#games/engine/random.ts';
import { anySnake } from '../shared/any-snake.ts';
import { AGE, CRAWL_BY_MAP, crawlWith, FIND, HEAD, WIPE } from '../shared/crawl-answers.ts';
import { freeSteps } from '../shared/samples.ts';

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
      mistake: 'no-effect',
      code: crawlWith('next[r][c] + 1;', FIND, HEAD, WIPE),
    },
    {
      mistake: 'no-ageing',
      code: crawlWith('if (grid[r][c] > 0) grid[r][c] += 1;', FIND, HEAD, WIPE),
    },
    {
      mistake: 'tail-stays',
      code: crawlWith(AGE, HEAD),
    },
    {
      mistake: 'no-head',
      code: crawlWith(AGE, FIND, WIPE),
    },
    {
      mistake: 'head-ages',
      code: crawlWith(AGE, FIND, WIPE, HEAD.replace('1', '2')),
    },
    {
      mistake: 'two-heads',
      code: crawlWith('if (next[r][c] > 1) next[r][c] += 1;', FIND, HEAD, WIPE),
    },
    {
      mistake: 'tail-not-empty',
      code: crawlWith('if (next[r][c] > 0) next[r][c] = (next[r][c] + 1) % 5;', HEAD),
    },
    {
      mistake: 'segment-not-older',
      code: crawlWith('if (next[r][c] > 0 && r < 5) next[r][c] += 1;', FIND, HEAD, WIPE),
    },
  ],
  script: [...presses('d'), ...ticks(10), ...presses('w'), ...ticks(10)],
  anyInput(random) {
    const grid = anySnake(random);
    return [grid, pick(random, freeSteps(grid))];
  },
};
