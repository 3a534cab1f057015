import { melody, type Note } from '../engine/sound.ts';
import { speedOf, type SnakeState } from './state.ts';

export function sounds(before: SnakeState, after: SnakeState): Note[] {
  if (before.phase === 'playing' && after.phase === 'lost') return melody([55, 51, 46, 39], 0.11);
  if (before.phase === 'playing' && after.phase === 'won') return melody([72, 76, 79, 84], 0.13);
  if (speedOf(after.score) > speedOf(before.score)) return melody([72, 76, 79, 84], 0.06);
  if (after.score > before.score) return melody([74, 81], 0.06);
  return after.snake.direction === before.snake.direction ? [] : melody([57], 0.03, 'sine');
}
