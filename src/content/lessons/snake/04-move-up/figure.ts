import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { cellBox, markDifference } from '#games/engine/draw-grid.ts';
import { arrow, bow } from '#games/engine/draw.ts';
import { sameCell } from '#games/engine/grid.ts';
import { laySnake } from '#games/snake/body.ts';
import { middleOf } from '#games/snake/draw-board.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';
import { AXIS, drawArea, drawTarget } from '../shared/squares.ts';

import { moveUp } from './solution.ts';
import { moveUp as asPrinted } from './starter.ts';

export const typo = defineFigure({
  start: 6,
  view(tailCol) {
    const layout = { x: AXIS, y: AXIS, size: 34 };
    const head = { row: 3, col: tailCol + 2 };
    const grid = laySnake(6, 9, head, ['left', 'left']);
    const tail = findTail(grid);
    const [right, printed] = [moveUp(head, tail), asPrinted(head, tail)];
    const isLucky = sameCell(right, printed);
    // From the tail's column number at the top, to the row number that is made from it.
    const from = { x: middleOf(layout, tail).x - 6, y: AXIS - 2 };
    const to = { x: AXIS - 2, y: middleOf(layout, printed).y };
    const label = { en: 'The tail’s column', zh: '蛇尾的列号' };
    return {
      width: AXIS + 9 * layout.size + 4,
      height: AXIS + 6 * layout.size + 4,
      shapes: [
        ...drawArea(grid, layout),
        ...arrow(bow(from, to, 6), 'red-text', 2),
        drawTarget(layout, right, 'right'),
        ...(isLucky ? [] : markDifference(cellBox(layout, printed))),
      ],
      controls: [{ kind: 'slider', label, value: tailCol, min: 1, max: 6, set: (col) => col }],
      caption: isLucky
        ? {
            en: `Column ${tailCol}, less 1, gives row ${printed.row}. Just here, the wrong sum is right by luck.`,
            zh: `列号 ${tailCol} 减 1，得到第 ${printed.row} 行。只有在这儿，错的算式碰巧算对了。`,
          }
        : {
            en: `Column ${tailCol}, less 1, sends the head to row ${printed.row}; the dashes show row ${right.row}, where it belongs.`,
            zh: `列号 ${tailCol} 减 1，蛇头被送到第 ${printed.row} 行（打叉处）。它本该去第 ${right.row} 行（虚线框）。`,
          },
    };
  },
});

export const prediction = definePrediction({
  answer: () => asPrinted({ row: 8, col: 13 }, { row: 8, col: 9 }),
  choices: [
    { row: 7, col: 13 },
    { row: 8, col: 13 },
    { row: 7, col: 9 },
    { row: 8, col: 12 },
  ],
});
