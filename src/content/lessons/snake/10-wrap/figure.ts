import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { cellBox } from '#games/engine/draw-grid.ts';
import { arrow, bow, text } from '#games/engine/draw.ts';
import { cellsOf, gridFrom, sameCell } from '#games/engine/grid.ts';
import type { Shape } from '#games/engine/scene.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { DIRECTIONS } from '#games/snake/body.ts';
import { middleOf } from '#games/snake/draw-board.ts';
import { crawl } from '#games/snake/rules/crawl.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { nextHead } from '#games/snake/rules/next-head.ts';
import { wrap } from '#games/snake/rules/wrap.ts';
import { DIRECTION_NAMES } from '#games/snake/words.ts';
import { drawSquare, drawTarget } from '../shared/squares.ts';

const [ROWS, COLS] = [4, 6];
const LAYOUT = { x: 66, y: 56, size: 34 };

/** Row and column numbers, with the ones just outside the grid as well. */
function drawNumbers(): Shape[] {
  const style = { size: 14, mono: true, fill: 'muted' } as const;
  const around = (count: number): number[] => Array.from({ length: count + 2 }, (_, at) => at - 1);
  const middle = (index: number): ReturnType<typeof middleOf> =>
    middleOf(LAYOUT, { row: index, col: index });
  return [
    ...around(COLS).map((col) => text(String(col), { x: middle(col).x, y: 10 }, style)),
    ...around(ROWS).map((row) => text(String(row), { x: 16, y: middle(row).y }, style)),
  ];
}

function explain(ahead: Cell, head: Cell): Words {
  if (sameCell(ahead, head)) {
    return {
      en: 'That cell is inside the grid, so nothing changes.',
      zh: '这一格在网格里面，不用改。',
    };
  }
  if (ahead.row !== head.row) {
    return {
      en: `There is no row ${ahead.row}. It becomes row ${head.row}.`,
      zh: `没有第 ${ahead.row} 行，把它换成第 ${head.row} 行。`,
    };
  }
  return {
    en: `There is no column ${ahead.col}. It becomes column ${head.col}.`,
    zh: `没有第 ${ahead.col} 列，把它换成第 ${head.col} 列。`,
  };
}

export const edges = defineFigure<{ grid: Grid; ahead: Cell }>({
  start: { grid: gridFrom('....../1...32/....../......'), ahead: { row: 1, col: 6 } },
  view({ grid, ahead }) {
    const head = findHead(grid);
    const flight = bow(middleOf(LAYOUT, ahead), middleOf(LAYOUT, head), 38).slice(1, -1);
    const squares = cellsOf(grid).flatMap((cell) => drawSquare(cellBox(LAYOUT, cell), cell.value));
    const jump = sameCell(ahead, head) ? [] : arrow(flight, 'ink');
    return {
      width: 308,
      height: 230,
      shapes: [...drawNumbers(), ...squares, drawTarget(LAYOUT, ahead), ...jump],
      controls: DIRECTIONS.map((direction) => {
        const step = nextHead(head, direction);
        const { row, col } = wrap(step, ROWS, COLS);
        return {
          kind: 'button',
          label: DIRECTION_NAMES[direction],
          disabled: grid[row][col] !== 0,
          next: () => ({ grid: crawl(grid, { row, col }), ahead: step }),
        };
      }),
      caption: explain(ahead, head),
    };
  },
});

export const prediction = definePrediction({
  answer: () => wrap({ row: -1, col: 13 }, 17, 27),
  choices: [
    { row: 0, col: 13 },
    { row: 16, col: 13 },
    { row: 17, col: 13 },
    { row: 26, col: 13 },
  ],
});
