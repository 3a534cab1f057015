import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { cellBox, markDifference } from '#games/engine/draw-grid.ts';
import { arrow, text } from '#games/engine/draw.ts';
import { gridFrom } from '#games/engine/grid.ts';
import type { Cell } from '#games/engine/types.ts';
import { grow } from '#games/snake/beat.ts';
import { crawl } from '#games/snake/rules/crawl.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { outcome } from '#games/snake/rules/outcome.ts';
import { cellSpots } from '../shared/figure-spots.ts';
import { cellsAround } from '../shared/samples.ts';
import { AXIS, drawArea, drawTarget } from '../shared/squares.ts';
import { choicePicture, drawFood } from './picture.ts';

/** Its head has the neck, the tail, the apple and an empty cell for neighbours. */
const SNAKE = gridFrom('..../.16./.25./.34.');
const FOOD = { row: 0, col: 1 };

function explain(next: Cell): Words {
  const result = outcome(SNAKE, next, FOOD);
  if (result === 'eat') {
    return {
      en: 'The apple. The snake moves, but keeps its old tail, and so grows by one.',
      zh: '是苹果。蛇往前走，但保留旧蛇尾，于是长了一节。',
    };
  }
  if (result === 'crash') {
    return {
      en: 'Its own body, which will still be there. The game ends.',
      zh: '是自己的身体，而且这一步不会让开。游戏结束。',
    };
  }
  return SNAKE[next.row][next.col] === 0
    ? { en: 'An empty cell. The snake just moves.', zh: '是空格子，照常走一步。' }
    : {
        en: 'The tail, which leaves as the head arrives. Safe.',
        zh: '是蛇尾。蛇头一到，它正好离开，安全。',
      };
}

export const meeting = defineFigure<Cell>({
  start: FOOD,
  view(next) {
    const before = { x: AXIS, y: AXIS, size: 34 };
    const after = { ...before, x: 252 };
    const result = outcome(SNAKE, next, FOOD);
    const moved = crawl(SNAKE, next);
    const grids = { move: moved, eat: grow(SNAKE, moved), crash: SNAKE };
    return {
      width: 392,
      height: 164,
      shapes: [
        ...drawArea(SNAKE, before),
        ...drawFood(before, FOOD),
        drawTarget(before, next, 'next'),
        text(`'${result}'`, { x: 196, y: 76 }, { size: 15, mono: true, bold: true }),
        ...arrow(
          [174, 218].map((x) => ({ x, y: 96 })),
          'ink',
        ),
        ...drawArea(grids[result], after),
        ...(result === 'eat' ? [] : drawFood(after, FOOD)),
        ...(result === 'crash' ? markDifference(cellBox(after, next)) : []),
      ],
      spots: cellSpots(before, cellsAround(SNAKE, findHead(SNAKE)), (cell) => cell),
      caption: explain(next),
    };
  },
});

const COILED = gridFrom('..12./6543./.....');
const [NEXT, APPLE] = [
  { row: 1, col: 2 },
  { row: 2, col: 2 },
];

export const prediction = definePrediction({
  picture: {
    ...choicePicture(COILED, NEXT, APPLE),
    description: {
      en: 'A snake of six. Its head is going to the cell that holds 4, and the apple lies just beyond.',
      zh: '一条六节的蛇。蛇头要去写着 4 的那一格，苹果在再往前一格。',
    },
  },
  answer: () => outcome(COILED, NEXT, APPLE),
  choices: ['move', 'eat', 'crash'],
});
