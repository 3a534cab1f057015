// What the course's tasks allow, for the content tests. It shares nothing with the lessons' cases.
import { randomIndex, type Random } from '#games/engine/random.ts';
import type { Cell, Grid } from '#games/engine/types.ts';

/** From nearly empty to nearly full. */
export function anyGrid(random: Random, rows: number, cols = rows): Grid {
  const share = random() ** 2;
  return Array.from({ length: rows }, () =>
    Array.from({ length: cols }, () => (random() < share ? 1 : 0)),
  );
}

/** A square grid of any size that the game can hold, with at least one block. */
export function anyPiece(random: Random): Grid {
  const size = 1 + randomIndex(random, 6);
  const piece = anyGrid(random, size);
  piece[randomIndex(random, size)][randomIndex(random, size)] = 1;
  return piece;
}

function blocksAt(piece: Grid, at: Cell): Cell[] {
  return piece.flatMap((cells, r) =>
    cells.flatMap((value, c) => (value ? [{ row: at.row + r, col: at.col + c }] : [])),
  );
}

/** Any place with no block above the well, nor more than `beyond` past a wall or the floor. */
export function anyPlace(random: Random, piece: Grid, beyond = 0): Cell {
  const at = { row: randomIndex(random, 30) - 6, col: randomIndex(random, 30) - 10 };
  const isAllowed = blocksAt(piece, at).every(
    ({ row, col }) => row >= 0 && row < 16 + beyond && col >= -beyond && col < 11 + beyond,
  );
  return isAllowed ? at : anyPlace(random, piece, beyond);
}

/** Any well, with a piece at a place where it has room. */
export function anyPosition(random: Random): [Grid, Grid, Cell] {
  const [well, piece] = [anyGrid(random, 16, 11), anyPiece(random)];
  const at = anyPlace(random, piece);
  for (const { row, col } of blocksAt(piece, at)) well[row][col] = 0;
  return [well, piece, at];
}
