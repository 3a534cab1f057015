import { crawl } from '#games/snake/rules/crawl.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { nextHead } from '#games/snake/rules/next-head.ts';
import { steer } from '#games/snake/rules/steer.ts';
import { bringInside, cellCode } from '../shared/moves.ts';
import { practiceGame } from '../shared/practice.ts';

export const game = practiceGame({
  rules: { nextHead },
  pace: 'step',
  move(snake, key, rules) {
    const direction = steer(key, snake.direction);
    const newHead = rules.nextHead(findHead(snake.grid), direction);
    const [way, cell] = [`\`'${direction}'\``, `\`${cellCode(newHead)}\``];
    return {
      snake: { grid: crawl(snake.grid, bringInside(snake.grid, newHead)), direction },
      note: { en: `${way} gave ${cell}`, zh: `${way} 得到 ${cell}` },
    };
  },
});
