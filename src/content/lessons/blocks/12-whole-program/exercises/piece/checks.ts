import { seen, type Check } from '#authoring/program.ts';
import { type Grid } from '#games/engine/types.ts';
import { PIECES } from '#games/blocks/pieces.ts';
import { rotate } from '#games/blocks/rules/rotate.ts';
import { cellsOf } from '#games/engine/grid.ts';

const isSquareGrid = (piece: unknown): piece is Grid =>
  Array.isArray(piece) &&
  piece.length <= 5 &&
  piece.every(
    (row) =>
      Array.isArray(row) &&
      row.length === piece.length &&
      row.every((cell) => cell === 0 || cell === 1),
  );

/** The same for a piece wherever it lies in its grid. */
function outlineOf(piece: Grid): string {
  const cells = cellsOf(piece).filter(({ value }) => value === 1);
  const [top, left] = [
    Math.min(...cells.map(({ row }) => row)),
    Math.min(...cells.map(({ col }) => col)),
  ];
  return cells.map(({ row, col }) => `${row - top},${col - left}`).join(' ');
}

const turnsOf = (grid: Grid): Grid[] => [
  grid,
  rotate(grid),
  rotate(rotate(grid)),
  rotate(rotate(rotate(grid))),
];
const KNOWN = Object.values(PIECES).flatMap(({ grid }) => turnsOf(grid).map(outlineOf));

export const checks: Check[] = [
  {
    about: { en: 'There is a piece of a new shape', zh: '有一种新形状的方块' },
    play(start) {
      const game = start();
      const pieces = game.read('PIECES');
      if (
        !Array.isArray(pieces) ||
        !pieces.every(isSquareGrid) ||
        pieces.map(outlineOf).includes('')
      )
        return seen(
          'not-square',
          'Each piece must have as many rows as columns, up to 5, with only 0s and 1s, and at least one 1.',
          '每种方块的行数和列数必须相等，最多是 5；里面只能有 0 和 1，而且至少有一个 1。',
        );
      const added = pieces.find((piece) => !KNOWN.includes(outlineOf(piece)));
      game.assign('piece', added ?? pieces.at(-1));
      game.wait(1);
      if (added) return undefined;
      if (pieces.length <= 7)
        return seen('no-piece', '`PIECES` has no new piece yet.', '`PIECES` 里还没有新的方块。');
      return seen(
        'old-piece',
        'The added piece is one of the old seven, turned or moved.',
        '新加的方块，其实是原来七种之一转了个方向或者挪了位置。',
      );
    },
  },
];
