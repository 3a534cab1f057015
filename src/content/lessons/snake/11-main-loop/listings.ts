import { updateWithInput } from '#games/snake/rules/update-with-input.ts';
import { updateWithoutInput } from '#games/snake/rules/update-without-input.ts';
import type { SnakeGame } from '#games/snake/types.ts';

export function movesFirst(
  game: SnakeGame,
  key: string,
): SnakeGame {
  const moved = updateWithoutInput(game);
  return updateWithInput(moved, key);
}
