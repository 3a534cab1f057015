import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { cellBox, highlight } from '#games/engine/draw-grid.ts';
import { arrow, centreOf, inset, line, rect, text } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import { DIRECTIONS, PLACES, sameBoard, type Board } from '#games/puzzle/board.ts';
import { drawBoard, drawTile } from '#games/puzzle/draw-board.ts';
import { cellOf } from '#games/puzzle/rules/cell-of.ts';
import { distanceToGoal } from '#games/puzzle/rules/distance-to-goal.ts';
import { slide } from '#games/puzzle/rules/slide.ts';
import { movesInWords, withCommas } from '#games/puzzle/status.ts';
import { ARROWS, boardFrom, describedBoard } from '../boards.ts';
import { drawNote } from '../draw-array.ts';
import { searchWith, stepsHome, tilesAstray, tripHome } from './estimates.ts';

const NEARBY = boardFrom('152/403/786');

/** Every move from here, with its estimate. The reader is the search. */
export const choices = defineFigure<Board>({
  start: NEARBY,
  view(board) {
    const moves = DIRECTIONS.map((direction) => ({ direction, next: slide(board, direction) }));
    const legal = moves.filter(({ next }) => !sameBoard(next, board));
    const layouts = legal.map((_, index) => ({
      x: 200 + (index - legal.length / 2) * 100 + 8,
      y: 150,
      size: 28,
    }));
    const branches = legal.flatMap(({ next }, index): Shape[] => {
      const x = layouts[index].x + 42;
      return [
        line(
          [
            { x: 200, y: 116 },
            { x, y: 144 },
          ],
          { stroke: 'muted', lineWidth: 2 },
        ),
        ...drawBoard(next, layouts[index]),
        text(String(distanceToGoal(next)), { x, y: 254 }, { size: 20, bold: true }),
      ];
    });
    const estimate = distanceToGoal(board);
    return {
      width: 400,
      height: 268,
      shapes: [
        ...branches,
        ...drawBoard(board, { x: 149, y: 8, size: 34 }, 'now'),
        drawNote({ en: 'estimate', zh: '估计' }, { x: 310, y: 46 }),
        text(String(estimate), { x: 310, y: 72 }, { size: 26, bold: true }),
      ],
      caption:
        estimate === 0
          ? { en: 'An estimate of 0: this is the goal.', zh: '估计是 0：这就是目标。' }
          : {
              en: `About ${estimate} to go. Which board below looks closest? Choose it.`,
              zh: `估计还要 ${estimate} 步。下面哪个局面看起来最近？选它试试。`,
            },
      spots: legal.map(({ direction, next }, index) => ({
        ...layouts[index],
        width: 84,
        height: 84,
        label: {
          en: `${ARROWS[direction].en}, estimate ${distanceToGoal(next)}`,
          zh: `${ARROWS[direction].zh}，估计 ${distanceToGoal(next)}`,
        },
        next: () => next,
      })),
      controls: [{ kind: 'button', label: { en: 'Start again', zh: '重来' }, next: () => NEARBY }],
    };
  },
});

const SCATTERED = boardFrom('418/705/362');

/** One tile's way home, as if the others were not there. */
export const wayHome = defineFigure<number>({
  start: 3,
  view(chosen) {
    const tray = { x: 12, y: 12, size: 62 };
    const [now, home] = [cellOf(SCATTERED.indexOf(chosen)), cellOf(chosen - 1)];
    const corners = [now, { row: home.row, col: now.col }, home].map((cell) => {
      const { x, y } = centreOf(cellBox(tray, cell));
      return { x: x - 21, y: y - 21 };
    });
    const path = corners.filter(
      (point, index) =>
        index === 0 || point.x !== corners[index - 1].x || point.y !== corners[index - 1].y,
    );
    const table = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((tile, index): Shape[] => {
      const box = {
        x: 222 + Math.floor(index / 4) * 80,
        y: 10 + (index % 4) * 38,
        width: 34,
        height: 34,
      };
      const steps = text(
        `+${stepsHome(SCATTERED, tile)}`,
        { x: box.x + 52, y: box.y + 17 },
        { size: 17 },
      );
      const ring = highlight(inset({ ...box, width: 70 }, -2), 'entry');
      return [...drawTile(tile, box), steps, ...(tile === chosen ? [ring] : [])];
    });
    const { rows, cols } = tripHome(SCATTERED, chosen);
    const sum = `${Math.abs(rows)} + ${Math.abs(cols)} = ${stepsHome(SCATTERED, chosen)}`;
    const total = distanceToGoal(SCATTERED);
    return {
      width: 380,
      height: 210,
      shapes: [
        ...drawBoard(SCATTERED, tray),
        rect(cellBox(tray, home), { stroke: 'ink', lineWidth: 2, dash: 5, radius: 12, id: 'home' }),
        highlight(cellBox(tray, now), 'tile'),
        ...arrow(path, 'white', 7).slice(0, 1),
        ...arrow(path, 'black', 3),
        ...table,
        text(
          { en: `total ${total}`, zh: `合计 ${total}` },
          { x: 298, y: 186 },
          { size: 20, bold: true },
        ),
      ],
      caption: {
        en: `Tile ${chosen}: rows from home plus columns from home is ${sum}.`,
        zh: `方块 ${chosen}：离家的行数加上列数，${sum}。`,
      },
      spots: PLACES.flatMap((place, index) => {
        const tile = SCATTERED[index];
        const label = { en: `Tile ${tile}`, zh: `方块 ${tile}` };
        return tile ? [{ ...cellBox(tray, place), label, next: () => tile }] : [];
      }),
    };
  },
});

const ESTIMATES = [
  { name: { en: 'No estimate', zh: '不估计' }, estimate: () => 0 },
  { name: { en: 'Tiles not at home', zh: '数不在家的方块' }, estimate: tilesAstray },
  { name: { en: 'Rows plus columns', zh: '行数加列数' }, estimate: distanceToGoal },
];
const DEPTHS = ['152/483/706', '185/402/763', '108/465/732'].map(boardFrom);

/** The game's own search, with three estimates. */
export const effort = defineFigure<number>({
  start: 1,
  view(depth) {
    const searches = ESTIMATES.map(({ estimate }) => searchWith(estimate, DEPTHS[depth]));
    const counts = searches.map(({ looked }) => withCommas(looked));
    const bars = searches.flatMap(({ looked }, index): Shape[] => {
      const y = 14 + index * 54;
      const width = Math.max(3, (356 * looked) / searches[0].looked);
      return [
        text(ESTIMATES[index].name, { x: 12, y }, { size: 15, align: 'left' }),
        text(counts[index], { x: 368, y }, { size: 17, bold: true, align: 'right' }),
        rect(
          { x: 12, y: y + 13, width, height: 20 },
          { fill: 'orange-deep', radius: 4, id: `bar-${index}` },
        ),
      ];
    });
    return {
      width: 380,
      height: 162,
      shapes: bars,
      caption: {
        en: `Boards looked at: ${counts.join(', then ')}. All three find a solution of ${searches[0].trail.length - 1} moves.`,
        zh: `看过的局面分别是 ${counts.join('、')} 个。三种办法找到的解法都是 ${searches[0].trail.length - 1} 步。`,
      },
      controls: [
        {
          kind: 'choice',
          label: { en: 'Moves from the goal', zh: '离目标的步数' },
          value: depth,
          options: [5, 10, 15].map(movesInWords),
          set: (index) => index,
        },
      ],
    };
  },
});

const QUESTION = boardFrom('823/456/710');

export const prediction = definePrediction({
  answer: () => distanceToGoal(QUESTION),
  choices: [2, 3, 6, 7],
  picture: describedBoard(QUESTION),
});
