import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { cellBox, highlight, markDifference } from '#games/engine/draw-grid.ts';
import { arrow, bow, centreOf } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import type { Direction, Point } from '#games/engine/types.ts';
import { DIRECTIONS, PLACES, sameBoard, type Board } from '#games/puzzle/board.ts';
import { drawBoard } from '#games/puzzle/draw-board.ts';
import { slide } from '#games/puzzle/rules/slide.ts';
import { ARROWS, boardFrom, describedBoard } from '../boards.ts';
import { drawArray, drawCode, drawIndexes, slotBox } from '../draw-array.ts';
import { OFFSETS } from './offsets.ts';

const TRAY = { x: 118, y: 8, size: 48 };
const ROW = { x: 10, y: 190, size: 40 };
const SIZE = { width: 380, height: 252 };

const signed = (offset: number): string => `${offset > 0 ? '+' : '-'} ${Math.abs(offset)}`;

function drawBoth(board: Board): Shape[] {
  return [
    ...drawBoard(board, TRAY, 'tray'),
    ...drawArray(board, ROW, 'row'),
    ...drawIndexes(9, ROW),
  ];
}

/** An arrow over the array, from one index to another. */
function drawHop(from: number, to: number): Shape[] {
  const above = (index: number): Point => ({ x: centreOf(slotBox(ROW, index)).x, y: ROW.y - 3 });
  return arrow(bow(above(from), above(to), from < to ? 20 : -20), 'ink');
}

/** The same move on the board and in the array. */
export const twoViews = defineFigure<{ before: Board; direction: Direction }>({
  start: { before: boardFrom('401/382/765'), direction: 'up' },
  view({ before, direction }) {
    const board = slide(before, direction);
    const [gap, from] = [before.indexOf(0), board.indexOf(0)];
    const sum = `gap ${signed(from - gap)}`;
    return {
      ...SIZE,
      shapes: [...drawBoth(board), ...(from === gap ? [] : drawHop(from, gap))],
      caption:
        from === gap
          ? {
              en: 'No tile can slide that way, so nothing changes.',
              zh: '没有方块能朝那边滑，什么都不变。',
            }
          : {
              en: `\`'${direction}'\`: the gap was at index ${gap}. Tile ${board[gap]} came from index ${from}, which is \`${sum}\`.`,
              zh: `\`'${direction}'\`：空位原来在下标 ${gap}。方块 ${board[gap]} 来自下标 ${from}，也就是 \`${sum}\`。`,
            },
      controls: DIRECTIONS.map((next) => ({
        kind: 'button',
        label: ARROWS[next],
        next: () => ({ before: board, direction: next }),
      })),
    };
  },
});

function edgeCaption(from: number, isLegal: boolean): Words {
  if (isLegal) {
    return {
      en: `Index ${from} touches the gap, so its tile may slide.`,
      zh: `下标 ${from} 紧挨着空位，可以滑。`,
    };
  }
  return PLACES[from]
    ? {
        en: `Index ${from} is next door in the array, but in another row of the board. No move!`,
        zh: `下标 ${from} 在数组里是邻居，在棋盘上却在另一行。不能走！`,
      }
    : { en: `There is no index ${from}. No move!`, zh: `根本没有下标 ${from}。不能走！` };
}

/** Where the sum points, for every place of the gap. */
export const edges = defineFigure({
  start: { gap: 5, way: 2 },
  view(state) {
    const { gap } = state;
    const direction = DIRECTIONS[state.way];
    const board = [4, 1, 6, 2, 8, 7, 3, 5];
    board.splice(gap, 0, 0);
    const from = gap + OFFSETS[direction];
    const isLegal = !sameBoard(slide(board, direction), board);
    const boxes = PLACES[from] ? [cellBox(TRAY, PLACES[from]), slotBox(ROW, from)] : [];
    return {
      ...SIZE,
      shapes: [
        ...drawBoth(board),
        ...boxes.flatMap((box) => (isLegal ? [highlight(box)] : markDifference(box))),
        ...(PLACES[from] ? drawHop(from, gap) : []),
        drawCode(`gap: ${gap}`, { x: 54, y: 56 }),
        drawCode(`row: ${PLACES[gap].row}`, { x: 54, y: 80 }),
        drawCode(`col: ${PLACES[gap].col}`, { x: 54, y: 104 }),
        drawCode(`gap ${signed(OFFSETS[direction])}`, { x: 326, y: 68 }),
        drawCode(`→ ${from}`, { x: 326, y: 92 }),
      ],
      caption: edgeCaption(from, isLegal),
      controls: [
        {
          kind: 'choice',
          label: { en: 'Direction', zh: '方向' },
          value: state.way,
          options: DIRECTIONS.map((name) => ARROWS[name]),
          set: (way) => ({ gap, way }),
        },
      ],
      spots: PLACES.map((place, index) => ({
        ...cellBox(TRAY, place),
        label: { en: `Put the gap at index ${index}`, zh: `把空位放到下标 ${index}` },
        next: () => ({ ...state, gap: index }),
      })),
    };
  },
});

const AT_EDGE = boardFrom('123/045/678');

export const prediction = definePrediction({
  answer: () => slide(AT_EDGE, 'right'),
  choices: ['123/405/678', '120/345/678', '123/045/678'].map(boardFrom),
  show: describedBoard,
  picture: describedBoard(AT_EDGE),
});
