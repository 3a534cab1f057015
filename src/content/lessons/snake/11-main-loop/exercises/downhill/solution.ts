import type { SnakeGame } from '#games/snake/types.ts';
import { updateWithInput } from '#games/snake/rules/update-with-input.ts';
import { updateWithoutInput } from '#games/snake/rules/update-without-input.ts';

export function frame(
  game: SnakeGame,
  key: string,
): SnakeGame {
  const steered = updateWithInput(game, key);
  const moved = updateWithoutInput(steered);
  if (moved.direction === 'down') {
    return updateWithoutInput(moved);
  }
  return moved;
}
