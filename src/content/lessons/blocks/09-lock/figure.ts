import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { LOOSE_SQUARE, PIECES } from '#games/blocks/pieces.ts';
import { lock } from '#games/blocks/rules/lock.ts';
import { ROWS } from '#games/blocks/state.ts';
import { wellFrom } from '#games/blocks/well.ts';
import { cellBox, highlight, markDifference } from '#games/engine/draw-grid.ts';
import { cellsOf, copyGrid } from '#games/engine/grid.ts';
import type { Grid } from '#games/engine/types.ts';
import { code, cutaway, drawHovering, positionPicture } from '../pictures.ts';
import { printedVisits } from './visits.ts';

const { stick } = PIECES;
const WELL = wellFrom('...##.#..../..###.##..#');
const AT = { row: 13, col: 4 };
const CELLS = cellsOf(stick.grid).map(({ row, col, value }) => ({
  row: AT.row + row,
  col: AT.col + col,
  value,
}));

function stamped(count: number, keepsOld: boolean): Grid {
  const well = copyGrid(WELL);
  for (const { row, col, value } of CELLS.slice(0, count)) {
    well[row][col] = keepsOld ? well[row][col] || value : value;
  }
  return well;
}

function describe(old: number, value: number, keepsOld: boolean): Words {
  if (value === 1)
    return {
      en: 'The piece has a 1 here, so the well gets a 1.',
      zh: '方块在这里是 1，井里就写上 1。',
    };
  if (old === 0)
    return {
      en: 'Both have a 0 here, so the cell stays empty.',
      zh: '两边都是 0，这一格还是空的。',
    };
  return keepsOld
    ? {
        en: 'The piece has a 0 here, but the well has a 1. OR keeps the block.',
        zh: '方块在这里是 0，井里是 1。“或”保住了这个小方格。',
      }
    : {
        en: 'The piece’s 0 has rubbed out a settled block!',
        zh: '方块的 0 把一个落定的小方格擦掉了！',
      };
}

export const stamping = defineFigure<{ count: number; method: number }>({
  start: { count: 4, method: 0 },
  view({ count, method }) {
    const keepsOld = method === 0;
    const well = stamped(count, keepsOld);
    const part = cutaway(well, { first: 12, digits: true });
    const { row, col, value } = CELLS[count - 1];
    const waiting = stick.grid.map((cells, r) =>
      cells.map((cell, c) => (r * 3 + c < count ? 0 : cell)),
    );
    const lost = CELLS.filter((cell) => well[cell.row][cell.col] < WELL[cell.row][cell.col]);
    const [old, now] = [WELL[row][col], well[row][col]];
    const sum = keepsOld
      ? {
          en: `well ${old} OR piece ${value} → ${now}`,
          zh: `井里的 ${old} 或方块的 ${value} → ${now}`,
        }
      : { en: `piece ${value} → ${now}`, zh: `方块 ${value} → ${now}` };
    return {
      width: part.width,
      height: part.height,
      shapes: [
        ...part.shapes,
        ...drawHovering({ ...stick, grid: waiting }, part.layout, AT),
        ...lost.flatMap((cell) => markDifference(cellBox(part.layout, cell))),
        highlight(cellBox(part.layout, { row, col }), 'cell'),
        code(sum, { x: 56, y: part.height - 12 }),
      ],
      caption: describe(old, value, keepsOld),
      controls: [
        {
          kind: 'slider',
          label: { en: 'Cell', zh: '第几格' },
          value: count,
          min: 1,
          max: CELLS.length,
          set: (next) => ({ method, count: next }),
        },
        {
          kind: 'choice',
          label: { en: 'Method', zh: '方法' },
          value: method,
          options: [
            { en: 'OR', zh: '或' },
            { en: 'Copy everything', zh: '全部照抄' },
          ],
          set: (index) => ({ count, method: index }),
        },
      ],
    };
  },
});

export const belowFloor = defineFigure<number>({
  start: 1,
  view(choice) {
    const [piece, row] = choice === 0 ? [stick, 13] : [LOOSE_SQUARE, 14];
    const at = { row, col: 4 };
    const part = cutaway(wellFrom(''), { first: 12 });
    const outside = printedVisits(piece.grid, at).filter((cell) => cell.row >= ROWS);
    return {
      width: part.width,
      height: part.height + 6,
      shapes: [
        ...part.shapes,
        code(`${ROWS}?`, { x: 5, y: part.height - 18 }, 'red-text', 15),
        ...drawHovering(piece, part.layout, at),
        ...outside.flatMap((cell) => markDifference(cellBox(part.layout, cell))),
      ],
      caption:
        outside.length > 0
          ? {
              en: `${outside.length} cells of the grid lie in row ${ROWS}, and the well has no such row.`,
              zh: `网格有 ${outside.length} 格落在第 ${ROWS} 行，可是井里根本没有这一行。`,
            }
          : {
              en: 'The whole grid is inside the well, so nothing goes wrong.',
              zh: '整个网格都在井里，不会出问题。',
            },
      controls: [
        {
          kind: 'choice',
          label: { en: 'Piece', zh: '方块' },
          value: choice,
          options: [
            { en: 'Walking stick', zh: '拐杖形' },
            { en: 'Square', zh: '正方形' },
          ],
          set: (index) => index,
        },
      ],
    };
  },
});

export const prediction = definePrediction<number>({
  answer: () => lock(WELL, stick.grid, AT)[14].filter(Boolean).length,
  choices: [1, 2, 3, 4],
  picture: {
    ...positionPicture(WELL, stick.grid, AT),
    description: {
      en: 'Row 14 has blocks in columns 3, 4 and 6. The walking stick passes through it in column 5.',
      zh: '第 14 行的第 3、4、6 列有小方格。拐杖形从第 5 列穿过这一行。',
    },
  },
});
