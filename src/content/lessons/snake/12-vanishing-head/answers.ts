import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { AGE, CRAWL_BY_MAP, crawlWith, FIND, HEAD, WIPE } from '../shared/crawl-answers.ts';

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
  ],
  script: [...presses('d'), ...ticks(10), ...presses('w'), ...ticks(10)],
};
