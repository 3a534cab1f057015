import { isInside, sameCell } from '#games/engine/grid.ts';
import { laySnake } from '#games/snake/body.ts';
import { crawl } from '#games/snake/rules/crawl.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { nextHead } from '#games/snake/rules/next-head.ts';
import { steer } from '#games/snake/rules/steer.ts';
import { wrap } from '#games/snake/rules/wrap.ts';
import { COLS, ROWS } from '#games/snake/state.ts';
import { placeName } from '#games/snake/words.ts';
import { practiceGame } from '../shared/practice.ts';

export const game = practiceGame({
  rules: { wrap },
  pace: 'slow',
  opening: () => ({
    grid: laySnake(ROWS, COLS, { row: 13, col: 23 }, ['left', 'left', 'left', 'left']),
    direction: 'right',
  }),
  move(snake, key, rules) {
    const { grid } = snake;
    const direction = steer(key, snake.direction);
    const ahead = nextHead(findHead(grid), direction);
    const newHead = rules.wrap(ahead, ROWS, COLS);
    const [from, to] = [placeName(ahead), placeName(newHead)];
    if (!isInside(grid, newHead)) {
      const note = { en: `The grid has no ${to.en}.`, zh: `网格里没有${to.zh}。` };
      return { snake: { grid, direction }, note, isLost: true };
    }
    const note = sameCell(ahead, newHead)
      ? undefined
      : {
          en: `\`wrap\` turned ${from.en} into ${to.en}.`,
          zh: `\`wrap\` 把${from.zh}变成了${to.zh}。`,
        };
    return { snake: { grid: crawl(grid, newHead), direction }, note };
  },
});
