import { aCell, defineExercise, listOf } from '#authoring/exercise.ts';
import { clamp } from '#common/clamp.ts';
import { blocksGame } from '#games/blocks/game.ts';
import { LOOSE_SQUARE, PIECES, SMALL_PIECES } from '#games/blocks/pieces.ts';
import { filledCells } from '#games/blocks/rules/filled-cells.ts';
import { cellBox, markDifference } from '#games/engine/draw-grid.ts';
import { cellsOf, emptyGrid, gridFrom } from '#games/engine/grid.ts';
import type { Picture } from '#games/engine/scene.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { ABOUT_BAR, BAR, onlyThree } from '../only-three.ts';
import { drawPieceNumbers, withOverlay } from '../overlays.ts';
import { drawPainted } from '../pictures.ts';
import { everySize, everyTurn, randomPattern } from '../samples.ts';

const nameOf = (cell: Cell): string => `${cell.row},${cell.col}`;
const placeOf = ({ row, col }: Cell): Cell => ({ row, col });
const swapped = ({ row, col }: Cell): Cell => ({ row: col, col: row });
const mirror = (piece: Grid): Grid => piece.map((_, col) => piece.map((cells) => cells[col]));

const missingFrom = (list: Cell[], from: Cell[]): Cell[] =>
  from.filter((cell) => !list.map(nameOf).includes(nameOf(cell)));

function sameCells(some: Cell[], others: Cell[]): boolean {
  return String(some.map(nameOf).sort()) === String(others.map(nameOf).sort());
}

function drawCells(cells: Cell[], other: Cell[], { length: size }: Grid): Picture {
  const layout = { x: 28, y: 28, size: 78 / size };
  // Cells far off the grid are drawn just outside it.
  const near = ({ row, col }: Cell): Cell => ({
    row: clamp(row, -1, size),
    col: clamp(col, -1, size),
  });
  const differing = [...missingFrom(other, cells), ...missingFrom(cells, other)].slice(0, 25);
  const marks = differing.flatMap((cell) => markDifference(cellBox(layout, near(cell))));
  return {
    width: 134,
    height: 134,
    shapes: [...drawPainted(cells.slice(0, 25).map(near), layout, size), ...marks],
  };
}

const game = blocksGame({ pieces: SMALL_PIECES, opening: [PIECES.zigzag, PIECES.stick] });

export const exercise = defineExercise({
  solution: filledCells,
  returns: listOf(aCell),
  scenario: { game: withOverlay(game, drawPieceNumbers) },
  hue: 'blue',
  cases: [
    { about: { en: 'The walking stick', zh: '拐杖形' }, args: [PIECES.stick.grid] },
    { about: { en: 'The square', zh: '正方形' }, args: [LOOSE_SQUARE.grid] },
    {
      about: { en: 'A block in the last column', zh: '最后一列有小方格' },
      args: [PIECES.step.grid],
    },
    { about: { en: 'An empty top row', zh: '第 0 行是空的' }, args: [gridFrom('000/111/100')] },
    { about: { en: 'All nine cells', zh: '九格全满' }, args: [gridFrom('111/111/111')] },
    { about: ABOUT_BAR, args: [BAR] },
  ],
  edges: () => [...everyTurn(), ...everySize(), emptyGrid(3, 3)].map((piece): [Grid] => [piece]),
  generate: (random) => [randomPattern(random, 4)],
  accepts: sameCells,
  mistakes: [
    ...onlyThree((seen) => (piece: Grid) => filledCells(seen(piece))),
    {
      id: 'first-only',
      like: (piece) => filledCells(piece).slice(0, 1),
      message: {
        en: 'Only the first block is ever listed. `return` ends the whole function, so it belongs after both loops.',
        zh: '每次都只列出第一个小方格。`return` 会结束整个函数，所以要放在两层循环的后面。',
      },
    },
    {
      id: 'top-row-only',
      like: (piece) => filledCells(piece).filter(({ row }) => row === 0),
      message: {
        en: 'Only the blocks of row 0 are ever listed. Go through every row, and `return` only after both loops have ended.',
        zh: '每次都只列出第 0 行的小方格。每一行都要看，两层循环都结束了再 `return`。',
      },
    },
    {
      id: 'one-column',
      like: (piece) => piece.map((_, row) => ({ row, col: 1 })),
      message: {
        en: 'Every piece comes out as a straight line, because the column is always 1. Add a loop that tries each column.',
        zh: '每个方块都画成了一条竖线，因为列号永远是 1。再加一层循环，把每一列都看一遍。',
      },
    },
    ...[filledCells, cellsOf].map((visit) => ({
      id: 'column-stuck',
      like: (piece: Grid) => visit(piece).map(({ row }) => ({ row, col: 1 })),
      message: {
        en: 'Every place in the list has column 1. Each needs the column where it was found: `col: col`.',
        zh: '列出来的位置，列号全是 1。在哪一列找到的，就记哪一列：`col: col`。',
      },
    })),
    {
      id: 'every-cell',
      like: (piece) => cellsOf(piece).map(placeOf),
      message: {
        en: 'Every cell is listed, the 0s too. A place should join the list only `if (piece[row][col] === 1)`.',
        zh: '所有格子全列出来了，连 0 也在内。先用 `if (piece[row][col] === 1)` 问一问，是 1 才放进去。',
      },
    },
    {
      id: 'zeros',
      like: (piece) =>
        cellsOf(piece)
          .filter(({ value }) => value === 0)
          .map(placeOf),
      message: {
        en: 'These are the places of the 0s. The blocks are the cells that hold 1.',
        zh: '列出来的都是 0 的位置。是 1 的格子才有小方格。',
      },
    },
    ...[
      (piece: Grid) => filledCells(piece).map(swapped),
      (piece: Grid) => filledCells(mirror(piece)),
    ].map((like) => ({
      id: 'swapped',
      like,
      message: {
        en: 'Rows and columns have changed places, so the piece is mirrored. The row comes first in `piece[row][col]`, and that cell’s place is `{ row: row, col: col }`.',
        zh: '行和列弄反了，画出来像照镜子。`piece[row][col]` 是行在前、列在后，这一格的位置是 `{ row: row, col: col }`。',
      },
    })),
  ],
  signs: [
    {
      id: 'no-block-there',
      when: (yours, expected) => missingFrom(expected, yours).length > 0,
      seen: {
        en: 'The list has a place where this piece has no block. Only the places of its 1s belong there.',
        zh: '列出的位置里，有的并没有小方格。只有是 1 的位置才该列出来。',
      },
    },
    {
      id: 'left-out',
      when: (yours, expected) => missingFrom(yours, expected).length > 0,
      seen: {
        en: 'This piece has a block that is not in the list. Every 1 belongs there.',
        zh: '这个方块有小方格没被列出来。每个 1 都要列出来。',
      },
    },
    {
      id: 'listed-twice',
      when: (yours, expected) => yours.length > expected.length,
      seen: {
        en: 'The places are right, but one is in the list more than once. Each block belongs there just once.',
        zh: '位置都对，可是有重复的。每个小方格只列一次。',
      },
    },
  ],
  drawResult: drawCells,
});
