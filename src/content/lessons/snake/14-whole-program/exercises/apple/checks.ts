import { seen, type Check, type Play, type Start } from '#authoring/program.ts';
import { type Cell, type Grid } from '#games/engine/types.ts';
import { cellsOf, emptyGrid, sameCell } from '#games/engine/grid.ts';

function picks(game: Play, grid: Grid, count: number): Cell[] {
  return Array.from({ length: count }, () => {
    const { row, col } = Object(game.call('freeCell', grid));
    return { row, col };
  });
}

const OUTSIDE = seen(
  'outside',
  '`freeCell` gave something that is no cell of the grid. Rows go from 0 to `ROWS - 1`, and columns from 0 to `COLS - 1`.',
  '`freeCell` 返回的不是网格里的格子。行号从 0 到 `ROWS - 1`，列号从 0 到 `COLS - 1`。',
);
const SMALL: Start = { set: { ROWS: 5, COLS: 9 } };

export const checks: Check[] = [
  {
    about: { en: 'Any cell can be chosen', zh: '每个格子都可能选中' },
    play(start) {
      const grid = emptyGrid(5, 9);
      const cells = picks(start(SMALL), grid, 600);
      const never = cellsOf(grid).find((cell) => !cells.some((picked) => sameCell(picked, cell)));
      if (cells.every((cell) => sameCell(cell, cells[0])))
        return seen(
          'same-cell',
          '`freeCell` gives the same cell every time.',
          '`freeCell` 每次返回的都是同一个格子。',
        );
      if (cells.some(({ row, col }) => grid[row]?.[col] === undefined)) return OUTSIDE;
      return (
        never &&
        seen(
          'never-chosen',
          `In 600 tries on an empty grid, row ${never.row}, column ${never.col} was never chosen.`,
          `在空网格上选了 600 次，一次也没选中第 ${never.row} 行第 ${never.col} 列。`,
        )
      );
    },
  },
  {
    about: { en: 'Never a cell of the snake', zh: '不会选中蛇身' },
    play(start) {
      const grid = emptyGrid(5, 9).map((cells, row) =>
        cells.map((_, col) => (row === 4 && col > 5 ? 0 : row * 9 + col + 1)),
      );
      const values = picks(start(SMALL), grid, 30).map(({ row, col }) => grid[row]?.[col]);
      if (values.every((value) => value === 0)) return undefined;
      return seen(
        'on-the-snake',
        'On a grid with only three empty cells, `freeCell` gave one that is not empty. It may take many tries.',
        '网格里只剩三个空格子时，`freeCell` 返回的格子不是空的。可能要重选很多次才行。',
      );
    },
  },
];
