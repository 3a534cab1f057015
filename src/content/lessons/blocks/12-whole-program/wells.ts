import type { Play, Start } from '#authoring/program.ts';
import type { Cell, Grid } from '#games/engine/types.ts';

export const CELL = 22;

/** The program in a situation of our choosing. */
export function placed(
  start: (how: Start) => Play,
  situation: { well: Grid; piece: Grid; at: Cell },
  FALL_MS = 500,
): Play {
  const game = start({ set: { ROWS: 16, COLS: 11, CELL, FALL_MS } });
  for (const [name, value] of Object.entries(situation)) game.assign(name, value);
  game.wait(1);
  return game;
}
