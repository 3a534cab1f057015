import { presses, replay, ticks } from '#games/engine/game.ts';
import { seededRandom } from '#games/engine/random.ts';
import type { Cell } from '#games/engine/types.ts';
import { game } from '#games/snake/game.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { expect, test, vi } from 'vitest';

// A reader's `wrap` reaches the game through `frame`'s imports, not through its rules.
vi.mock('#games/snake/rules/wrap.ts', () => ({ wrap: (cell: Cell) => cell }));

test.each([
  ['w', { row: 0, col: 13 }],
  ['s', { row: 16, col: 13 }],
  ['d', { row: 8, col: 26 }],
  ['wa', { row: 7, col: 0 }],
])('a wrap that does nothing makes the edge a wall: %s', (keys, head) => {
  const opening = game.start(seededRandom(1), game.rules);
  const state = replay(game, opening, [...presses(...keys), ...ticks(200)]);
  expect([state.phase, findHead(state.snake.grid)]).toEqual(['lost', head]);
});
