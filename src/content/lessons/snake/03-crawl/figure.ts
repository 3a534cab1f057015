import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { cellBox, highlight } from '#games/engine/draw-grid.ts';
import { text } from '#games/engine/draw.ts';
import { cellsOf, gridFrom } from '#games/engine/grid.ts';
import { findTail } from '#games/snake/rules/find-tail.ts';
import type { Job } from '../shared/crawl-jobs.ts';
import { stagePicture, stageSlider } from '../shared/figure-stages.ts';
import { targetPicture } from '../shared/pictures.ts';
import { AXIS, drawArea, drawTarget } from '../shared/squares.ts';
import { crawl } from './solution.ts';

const SNAKE = gridFrom('......./.54321./.......');
const JOBS: Job[] = ['age', 'find', 'head', 'wipe'];

const WAYS = [
  { name: { en: 'Up', zh: '向上' }, cell: { row: 0, col: 5 } },
  { name: { en: 'Right', zh: '向右' }, cell: { row: 1, col: 6 } },
  { name: { en: 'Down', zh: '向下' }, cell: { row: 2, col: 5 } },
];

const CAPTIONS: Words[] = [
  { en: 'The dashed cell is where the head is going.', zh: '虚线框是蛇头要去的地方。' },
  {
    en: 'Every segment has gone up by 1. The old head is now 2.',
    zh: '每一节都加了 1。旧蛇头现在是 2。',
  },
  { en: 'The largest number, 6, is the old tail.', zh: '最大的数 6 就是旧蛇尾。' },
  {
    en: 'The new head is written. For a moment the snake is one cell too long.',
    zh: '写上新蛇头。这时蛇暂时多出一节。',
  },
  {
    en: 'The old tail is wiped. The numbers run from 1 to 5 again, one cell further on.',
    zh: '擦掉旧蛇尾。数字又是从 1 到 5，蛇却前进了一格。',
  },
];

export const stages = defineFigure({
  start: { done: 1, way: 0 },
  view: (state) => ({
    ...stagePicture(SNAKE, WAYS[state.way].cell, JOBS, state.done),
    caption: CAPTIONS[state.done],
    controls: [
      stageSlider(state),
      {
        kind: 'choice',
        label: { en: 'New head', zh: '新蛇头' },
        value: state.way,
        options: WAYS.map((way) => way.name),
        set: (way) => ({ ...state, way }),
      },
    ],
  }),
});

const AGED = gridFrom('.23../..45./...6.');

export const largest = defineFigure({
  start: 7,
  view(index) {
    const layout = { x: AXIS, y: AXIS, size: 40 };
    const cell = cellsOf(AGED)[index];
    const seen = AGED.map((values, row) =>
      values.map((value, col) => (row * values.length + col <= index ? value : 0)),
    );
    const tail = findTail(seen);
    const record = seen[tail.row][tail.col];
    const isNew = cell.value > 0 && cell.value === record;
    const label = { en: 'Scan', zh: '扫描' };
    return {
      width: 350,
      height: 150,
      shapes: [
        ...drawArea(AGED, layout),
        highlight(cellBox(layout, tail), 'tail'),
        drawTarget(layout, cell, 'scan'),
        text('largest', { x: 290, y: 58 }, { size: 16, mono: true }),
        text(String(record), { x: 290, y: 98 }, { size: 40, bold: true }),
      ],
      controls: [{ kind: 'slider', label, value: index, min: 0, max: 14, set: (to) => to }],
      caption: isNew
        ? {
            en: `${record} beats everything so far. Remember it, and where it is.`,
            zh: `${record} 比之前见过的都大。记下它，也记下它的位置。`,
          }
        : {
            en: `${cell.value} does not beat ${record}. Go on to the next cell.`,
            zh: `${cell.value} 不比 ${record} 大，接着看下一格。`,
          },
    };
  },
});

const BENT = gridFrom('.34./.21./....');
const TARGET = { row: 1, col: 3 };

export const prediction = definePrediction({
  picture: {
    ...targetPicture(BENT, TARGET),
    description: {
      en: 'Row 0 is 0, 3, 4, 0. Row 1 is 0, 2, 1, 0. The head is going to row 1, column 3.',
      zh: '第 0 行是 0、3、4、0，第 1 行是 0、2、1、0。蛇头要去第 1 行第 3 列。',
    },
  },
  answer: () => crawl(BENT, TARGET)[0][1],
  choices: [0, 2, 3, 4],
});
