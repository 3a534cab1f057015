import type { Board } from '#games/puzzle/board.ts';
import { RULES } from '#games/puzzle/rulebook.ts';
import { cellOf } from '#games/puzzle/rules/cell-of.ts';
import { continueSearch, startSearch, type Search } from '#games/puzzle/search.ts';

/** How many rows and columns a tile is from home, with their signs. The gap's home is last. */
export function tripHome(board: Board, tile: number): { rows: number; cols: number } {
  const [now, home] = [cellOf(board.indexOf(tile)), cellOf((tile + 8) % 9)];
  return { rows: now.row - home.row, cols: now.col - home.col };
}

export function stepsHome(board: Board, tile: number): number {
  const { rows, cols } = tripHome(board, tile);
  return Math.abs(rows) + Math.abs(cols);
}

export function tilesAstray(board: Board): number {
  return board.filter((tile, index) => tile !== 0 && tile !== index + 1).length;
}

/** The game's search, run to its end with another estimate. */
export function searchWith(distanceToGoal: (board: Board) => number, board: Board): Search {
  const rules = { ...RULES, distanceToGoal };
  let search = startSearch(board, rules);
  while (search.status === 'searching') search = continueSearch(search, rules);
  return search;
}
