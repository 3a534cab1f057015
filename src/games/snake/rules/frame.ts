import type { SnakeGame } from '../types.ts';
import { updateWithInput } from './update-with-input.ts';
import { updateWithoutInput } from './update-without-input.ts';

export function frame(
  game: SnakeGame,
  key: string,
): SnakeGame {
  const steered = updateWithInput(game, key);
  return updateWithoutInput(steered);
}
