import { laySnake } from '#games/snake/body.ts';
import { crawl } from '#games/snake/rules/crawl.ts';
import { COLS, ROWS } from '#games/snake/state.ts';
import { moveByCrawl } from '../shared/crawling.ts';
import { practiceGame } from '../shared/practice.ts';

export const game = practiceGame({
  rules: { crawl },
  pace: 'step',
  help: {
    en: 'Press D or → to chase the tail. Then go on round: W, A, S, D.',
    zh: '按 D 或 → 去追尾巴，然后接着绕圈：W、A、S、D。',
  },
  opening: () => ({
    grid: laySnake(ROWS, COLS, { row: 8, col: 12 }, ['up', 'right', 'down']),
    direction: 'right',
  }),
  move: moveByCrawl,
});
