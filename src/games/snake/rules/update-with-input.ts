import type { SnakeGame } from '../types.ts';
import { steer } from './steer.ts';

export function updateWithInput(
  game: SnakeGame,
  key: string,
): SnakeGame {
  const way = steer(key, game.direction);
  return { grid: game.grid, direction: way };
}
