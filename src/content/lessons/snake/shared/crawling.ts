import type { Words } from '#common/words.ts';
import type { Grid } from '#games/engine/types.ts';
import { segmentsOf } from '#games/snake/body.ts';
import type { crawl } from '#games/snake/rules/crawl.ts';
import { steer } from '#games/snake/rules/steer.ts';
import type { SnakeGame } from '#games/snake/types.ts';
import { cellAhead } from './moves.ts';
import type { Move } from './practice.ts';

const MOST_LISTED = 10;

/** The snake's numbers in a line, where a gap or a repeat is easy to see. */
function numbersNote(grid: Grid): Words {
  const values = segmentsOf(grid).map((segment) => segment.value);
  if (values.length === 0) return { en: 'There is no snake left.', zh: '蛇不见了。' };
  const list = values.slice(0, MOST_LISTED).join(' ') + (values.length > MOST_LISTED ? ' …' : '');
  return { en: `The snake’s numbers: \`${list}\``, zh: `蛇身上的数字：\`${list}\`` };
}

/** A beat in which only `crawl` may be the reader's. */
export function moveByCrawl(snake: SnakeGame, key: string, rules: { crawl: typeof crawl }): Move {
  const grid = rules.crawl(snake.grid, cellAhead(snake, key));
  return { snake: { grid, direction: steer(key, snake.direction) }, note: numbersNote(grid) };
}
