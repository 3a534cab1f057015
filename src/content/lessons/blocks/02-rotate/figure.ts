import { defineFigure, definePrediction, type Spot } from '#authoring/figure.ts';
import type { Label } from '#common/words.ts';
import { PIECES } from '#games/blocks/pieces.ts';
import {
  cellBox,
  drawAxes,
  drawGrid,
  gridPicture,
  highlight,
  markDifference,
  type GridLayout,
} from '#games/engine/draw-grid.ts';
import { arrow, bow, centreOf, inset, line, text, tile } from '#games/engine/draw.ts';
import { cellsOf, copyGrid, emptyGrid } from '#games/engine/grid.ts';
import type { Shape } from '#games/engine/scene.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { turnInPlace } from './in-place.ts';
import { mirror } from './listings.ts';
import { rotate } from './solution.ts';

const STICK = PIECES.stick.grid;
const LEFT: GridLayout = { x: 24, y: 50, size: 46 };
const RIGHT: GridLayout = { x: 236, y: 50, size: 46 };
const SIZE = { width: 380, height: 194 };
const CELLS = cellsOf(STICK);

/** Where each cell ends up, found by turning a grid whose cells are numbered. */
const NUMBERED = [0, 3, 6].map((first) => [first, first + 1, first + 2]);
const TURNED = cellsOf(rotate(NUMBERED)).sort((a, b) => a.value - b.value);

function titled(title: Label, grid: Grid, layout: GridLayout): Shape[] {
  const style = { size: 16, bold: true, mono: typeof title === 'string' };
  return [
    text(title, { x: layout.x + 1.5 * layout.size, y: 13 }, style),
    ...drawAxes(3, 3, layout),
    ...drawGrid(grid, layout, 'blue'),
  ];
}

function spots<State>(next: (cell: Cell, index: number) => State): Spot<State>[] {
  return CELLS.map((cell, index) => ({
    ...cellBox(LEFT, cell),
    label: { en: `Row ${cell.row}, column ${cell.col}`, zh: `第 ${cell.row} 行第 ${cell.col} 列` },
    next: () => next(cell, index),
  }));
}

const BETWEEN = arrow(
  [
    { x: 174, y: 119 },
    { x: 208, y: 119 },
  ],
  'muted',
);

export const turning = defineFigure({
  start: STICK,
  view: (piece) => ({
    ...SIZE,
    shapes: [
      ...titled({ en: 'Before', zh: '转之前' }, piece, LEFT),
      ...BETWEEN,
      ...titled({ en: 'After one turn', zh: '转一次之后' }, rotate(piece), RIGHT),
    ],
    caption: {
      en: 'Click cells on the left to change the piece. Where does its top row go?',
      zh: '点左边的格子，改一改方块。它最上面的一行转到哪儿去了？',
    },
    spots: spots(({ row, col }) => {
      const changed = copyGrid(piece);
      changed[row][col] = 1 - piece[row][col];
      return changed;
    }),
    controls: [
      { kind: 'button', label: { en: 'Turn again', zh: '再转一次' }, next: () => rotate(piece) },
    ],
  }),
});

export const mirrorImage = defineFigure({
  start: 0,
  view(turns) {
    let mirrored = mirror(STICK);
    for (let count = 0; count < turns; count++) mirrored = rotate(mirrored);
    const diagonal = [0, 3].map((index) => cellBox(LEFT, { row: index, col: index }));
    return {
      ...SIZE,
      shapes: [
        ...titled({ en: 'The stick', zh: '拐杖' }, STICK, LEFT),
        line(diagonal, { stroke: 'red-text', lineWidth: 2, dash: 6 }),
        ...titled({ en: 'Rows as columns', zh: '行变成列' }, mirrored, RIGHT),
      ],
      caption:
        turns === 0
          ? {
              en: 'The dashed line is the mirror. Can turning bring the stick back?',
              zh: '虚线就是那面镜子。转一转右边的，能变回拐杖吗？',
            }
          : {
              en: `Turn ${turns} of 4: the handle still bends the wrong way.`,
              zh: `转了 ${turns} 次：手柄还是弯向另一边。`,
            },
      controls: [
        {
          kind: 'button',
          label: { en: 'Turn the right one', zh: '转右边的' },
          next: () => (turns % 4) + 1,
        },
      ],
    };
  },
});

export const travel = defineFigure({
  start: { index: 0, arrived: true },
  view({ index, arrived }) {
    const [from, to] = [CELLS[index], TURNED[index]];
    const [start, end] = [cellBox(LEFT, from), cellBox(RIGHT, to)];
    const settled = emptyGrid(3, 3);
    CELLS.slice(0, index).forEach(
      ({ value }, at) => (settled[TURNED[at].row][TURNED[at].col] = value),
    );
    const go = (next: number): { index: number; arrived: boolean } => ({
      index: next,
      arrived: false,
    });
    return {
      ...SIZE,
      shapes: [
        ...titled('piece', STICK, LEFT),
        ...titled('turned', settled, RIGHT),
        highlight(start),
        line(bow(centreOf(start), centreOf(end), 26), {
          stroke: 'ink',
          lineWidth: 2,
          dash: 5,
          opacity: 0.6,
        }),
        ...tile(inset(arrived ? end : start, 2), 'yellow', String(from.value), {
          id: `cell-${index}`,
        }),
        highlight(end),
      ],
      caption: {
        en: `\`piece[${from.row}][${from.col}]\` goes to \`turned[${to.row}][${to.col}]\`. Click another cell.`,
        zh: `\`piece[${from.row}][${from.col}]\` 搬到 \`turned[${to.row}][${to.col}]\`。再点别的格子看看。`,
      },
      after: arrived ? undefined : { ms: 160, next: () => ({ index, arrived: true }) },
      spots: spots((_, clicked) => go(clicked)),
      controls: [
        {
          kind: 'slider',
          label: { en: 'Cell', zh: '格子' },
          min: 0,
          max: 8,
          value: index,
          set: go,
        },
      ],
    };
  },
});

export const copyFirst = defineFigure({
  start: 9,
  view(moves) {
    const withCopy = copyGrid(STICK);
    CELLS.slice(0, moves).forEach(
      ({ value }, at) => (withCopy[TURNED[at].row][TURNED[at].col] = value),
    );
    const without = turnInPlace(STICK, moves);
    const spoilt = cellsOf(without).filter(({ row, col, value }) => withCopy[row][col] !== value);
    return {
      ...SIZE,
      shapes: [
        ...titled({ en: 'With a copy', zh: '先复制' }, withCopy, LEFT),
        ...titled({ en: 'With no copy', zh: '不复制' }, without, RIGHT),
        ...(moves > 0
          ? [LEFT, RIGHT].map((side, id) => highlight(cellBox(side, TURNED[moves - 1]), `at-${id}`))
          : []),
        ...spoilt.flatMap((cell) => markDifference(cellBox(RIGHT, cell))),
      ],
      caption: {
        en: `Cells moved: ${moves}. Spoilt with no copy: ${spoilt.length}. Slide back to find the first.`,
        zh: `已经搬了 ${moves} 格，不复制的一边错了 ${spoilt.length} 格。往回拖，找找第一次出错的地方。`,
      },
      controls: [
        {
          kind: 'slider',
          label: { en: 'Moves', zh: '步数' },
          min: 0,
          max: 9,
          value: moves,
          set: (next) => next,
        },
      ],
    };
  },
});

const HOOK = PIECES.hook.grid;
const shown = (grid: Grid): ReturnType<typeof gridPicture> & { description: string } => ({
  ...gridPicture(grid, 'yellow'),
  description: grid.map((row) => row.join(' ')).join(' / '),
});

export const prediction = definePrediction({
  picture: shown(HOOK),
  answer: () => rotate(HOOK),
  choices: [mirror(HOOK), rotate(rotate(rotate(HOOK))), rotate(HOOK)],
  show: shown,
});
