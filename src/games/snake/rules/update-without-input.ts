import { isInside } from '../../engine/grid.ts';
import type { SnakeGame } from '../types.ts';
import { crawl } from './crawl.ts';
import { findHead } from './find-head.ts';
import { nextHead } from './next-head.ts';
import { wrap } from './wrap.ts';

export function updateWithoutInput(
  game: SnakeGame,
): SnakeGame {
  const way = game.direction;
  const rows = game.grid.length;
  const cols = game.grid[0].length;
  // #region body
  const head = findHead(game.grid);
  const ahead = nextHead(head, way);
  const newHead = wrap(ahead, rows, cols);
  if (!isInside(game.grid, newHead)) {
    return game;
  }
  const grid = crawl(game.grid, newHead);
  return { grid: grid, direction: way };
  // #endregion
}
