import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { cellBox, highlight } from '#games/engine/draw-grid.ts';
import { inset, rect } from '#games/engine/draw.ts';
import { cellsOf, gridFrom } from '#games/engine/grid.ts';
import type { Direction } from '#games/engine/types.ts';
import { laySnake, segmentsOf } from '#games/snake/body.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';
import type { Job } from '../shared/crawl-jobs.ts';
import { stagePicture, stageSlider } from '../shared/figure-stages.ts';
import { targetPicture } from '../shared/pictures.ts';
import { drawSquare } from '../shared/squares.ts';
import { crawl as asPrinted } from './starter.ts';

const RING = gridFrom('.23./.14./....');

const ORDERS: { name: Words; jobs: Job[]; captions: Words[] }[] = [
  {
    name: { en: 'Head first', zh: '先写蛇头' },
    jobs: ['age', 'find', 'head', 'wipe'],
    captions: [
      { en: 'The head is written into the old tail’s cell.', zh: '蛇头写进了旧蛇尾那一格。' },
      {
        en: 'That same cell is wiped, and the head goes with it.',
        zh: '同一格被擦掉，蛇头也跟着没了。',
      },
    ],
  },
  {
    name: { en: 'Tail first', zh: '先擦蛇尾' },
    jobs: ['age', 'find', 'wipe', 'head'],
    captions: [
      { en: 'The old tail is wiped, which frees its cell.', zh: '先擦掉旧蛇尾，那一格空了出来。' },
      { en: 'The head moves in. All four are there.', zh: '蛇头再走进去，四节一节不少。' },
    ],
  },
];

const OPENING: Words[] = [
  { en: 'The head is about to step into the tail’s cell.', zh: '蛇头正要走进蛇尾那一格。' },
  { en: 'Every segment has gone up by 1.', zh: '每一节都加了 1。' },
  {
    en: 'The old tail and the new head are one and the same cell.',
    zh: '旧蛇尾和新蛇头是同一格。',
  },
];

export const order = defineFigure({
  start: { done: 3, order: 0 },
  view(state) {
    const { jobs, captions } = ORDERS[state.order];
    return {
      ...stagePicture(RING, findTail(RING), jobs, state.done),
      caption: [...OPENING, ...captions][state.done],
      controls: [
        stageSlider(state),
        {
          kind: 'choice',
          label: { en: 'Order', zh: '顺序' },
          value: state.order,
          options: ORDERS.map(({ name }) => name),
          set: (to) => ({ ...state, order: to }),
        },
      ],
    };
  },
});

const SPIRAL: Direction[] = ['up', 'right', 'down', 'down', 'left', 'left', 'up'];

export const chessboard = defineFigure({
  start: 5,
  view(length) {
    const layout = { x: 3, y: 3, size: 44 };
    const grid = laySnake(3, 5, { row: 1, col: 2 }, SPIRAL.slice(0, length - 1));
    const squares = cellsOf(grid).flatMap((cell) => {
      const box = cellBox(layout, cell);
      const isDark = (cell.row + cell.col) % 2 === 1;
      const square = rect(box, { fill: isDark ? 'green-deep' : 'white', stroke: 'green-deep' });
      return [square, ...(cell.value > 0 ? drawSquare(inset(box, 7), cell.value) : [])];
    });
    const label = { en: 'Length', zh: '蛇长' };
    return {
      width: 226,
      height: 138,
      shapes: [
        ...squares,
        { ...highlight(cellBox(layout, findTail(grid)), 'tail'), stroke: 'black' },
      ],
      controls: [{ kind: 'slider', label, value: length, min: 3, max: 8, set: (to) => to }],
      caption:
        length % 2 === 1
          ? {
              en: `Length ${length}: head and tail are both on dark squares, so they cannot be side by side.`,
              zh: `蛇长 ${length}：蛇头和蛇尾都在深色格上，不可能挨着。`,
            }
          : {
              en: `Length ${length}: the tail is on a light square, so the head can step into it.`,
              zh: `蛇长 ${length}：蛇尾在浅色格上，蛇头有可能走进去。`,
            },
    };
  },
});

const SIX = gridFrom('.456./.321./.....');

export const prediction = definePrediction({
  picture: {
    ...targetPicture(SIX, findTail(SIX)),
    description: {
      en: 'A snake of six in a ring, with its head about to enter its tail’s cell.',
      zh: '一条六节的蛇围成一圈，蛇头正要走进蛇尾那一格。',
    },
  },
  answer: () =>
    segmentsOf(asPrinted(SIX, findTail(SIX)))
      .map(({ value }) => value)
      .join(' '),
  choices: ['1 2 3 4 5 6', '2 3 4 5 6', '1 2 3 4 5', '2 3 4 5 6 7'],
  show: (numbers) => numbers,
});
