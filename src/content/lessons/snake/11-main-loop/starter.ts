import { updateWithInput } from '#games/snake/rules/update-with-input.ts';
import { updateWithoutInput } from '#games/snake/rules/update-without-input.ts';
import type { SnakeGame } from '#games/snake/types.ts';

export function frame(
  game: SnakeGame,
  key: string,
): SnakeGame {
  // en: The snake moves, but the key is never used.
  // zh: 蛇会走，可是按键根本没用上。
  return updateWithoutInput(game);
}
