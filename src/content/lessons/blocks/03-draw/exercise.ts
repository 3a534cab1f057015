import { aCell, defineExercise, listOf } from '#authoring/exercise.ts';
import { clamp } from '#common/clamp.ts';
import { blocksGame } from '#games/blocks/game.ts';
import { LOOSE_SQUARE, PIECES, SMALL_PIECES } from '#games/blocks/pieces.ts';
import { filledCells } from '#games/blocks/rules/filled-cells.ts';
import { cellBox, markDifference } from '#games/engine/draw-grid.ts';
import { cellsOf, gridFrom } from '#games/engine/grid.ts';
import type { Picture } from '#games/engine/scene.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { ABOUT_BAR, BAR, firstThree, ONLY_THREE } from '../only-three.ts';
import { drawPieceNumbers, withOverlay } from '../overlays.ts';
import { drawPainted } from '../pictures.ts';
import { randomPattern } from '../samples.ts';

const nameOf = (cell: Cell): string => `${cell.row},${cell.col}`;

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
  const missingFrom = (list: Cell[], from: Cell[]): Cell[] =>
    from.filter((cell) => !list.map(nameOf).includes(nameOf(cell)));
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
  generate: (random) => [randomPattern(random, 3)],
  accepts: sameCells,
  mistakes: [
    {
      id: 'first-only',
      like: (piece) => filledCells(piece).slice(0, 1),
      message: {
        en: 'Only the first block is listed. `return` ends the whole function, so it belongs after both loops.',
        zh: '只列出了第一个小方格。`return` 会结束整个函数，所以要放在两层循环的后面。',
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
  ],
  signs: [
    {
      ...ONLY_THREE,
      when: (yours, _expected, piece) => sameCells(yours, filledCells(firstThree(piece))),
    },
    {
      id: 'every-cell',
      when: (yours, _expected, piece) => sameCells(yours, cellsOf(piece)),
      seen: {
        en: 'You list all nine cells, the 0s too. Put the `push` inside an `if` that asks whether this cell holds 1.',
        zh: '九个格子全列出来了，连 0 也在内。把 `push` 放进 `if` 里，先问问这一格是不是 1。',
      },
    },
    {
      id: 'swapped',
      when: (yours, expected) =>
        sameCells(
          yours,
          expected.map(({ row, col }) => ({ row: col, col: row })),
        ),
      seen: {
        en: 'Rows and columns have changed places, so the piece is mirrored. The row comes first: `piece[row][col]`.',
        zh: '行和列弄反了，画出来像照镜子。行在前，列在后：`piece[row][col]`。',
      },
    },
  ],
  drawResult: drawCells,
});
