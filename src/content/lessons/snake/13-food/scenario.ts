import { laySnake } from '#games/snake/body.ts';
import { game as finished } from '#games/snake/game.ts';
import { COLS, ROWS } from '#games/snake/state.ts';

/** Already under way, with an apple straight ahead and a body long enough to run into. */
export const game: typeof finished = {
  ...finished,
  start: (random, rules) => ({
    ...finished.start(random, rules),
    phase: 'playing',
    snake: {
      grid: laySnake(ROWS, COLS, { row: 8, col: 9 }, Array(7).fill('left')),
      direction: 'right',
    },
    food: { row: 8, col: 16 },
  }),
  remember: undefined,
};
