import type { Play, Start } from '#authoring/program.ts';

export const GAP_IN_MIDDLE = [4, 1, 3, 7, 0, 5, 8, 2, 6];

/** The program with a board of our choosing, at rest. */
export function dealt(start: (how: Start) => Play, board: number[]): Play {
  const game = start({ set: { SIZE: Math.sqrt(board.length) } });
  for (const name of ['board', 'before']) game.assign(name, board);
  game.wait(1);
  return game;
}
