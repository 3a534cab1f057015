import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { arrow, centreOf, place, rect, text } from '#games/engine/draw.ts';
import { gridFrom } from '#games/engine/grid.ts';
import type { Shape } from '#games/engine/scene.ts';
import { findHead } from '#games/snake/rules/find-head.ts';
import { startup } from '#games/snake/rules/startup.ts';
import { updateWithInput } from '#games/snake/rules/update-with-input.ts';
import { updateWithoutInput } from '#games/snake/rules/update-without-input.ts';
import type { SnakeGame } from '#games/snake/types.ts';
import { snakePicture } from '../shared/squares.ts';
import { movesFirst } from './listings.ts';

interface Loop {
  /** The box that has just run. */
  stage: number;
  game: SnakeGame;
  /** What `show` last drew, which lags behind the game. */
  screen: SnakeGame['grid'];
  key: string;
}

const STAGES: { name: string; caption: Words }[] = [
  {
    name: 'startup',
    caption: {
      en: '`startup` lays out the snake. It never runs again.',
      zh: '`startup` 把蛇摆好，以后不再运行。',
    },
  },
  {
    name: 'show',
    caption: { en: '`show` draws the grid as it is now.', zh: '`show` 把网格现在的样子画出来。' },
  },
  {
    name: 'updateWithInput',
    caption: {
      en: '`updateWithInput` uses up the waiting key, if there is one. Only the direction can change.',
      zh: '`updateWithInput` 处理等着的按键（如果有的话）。它只会改方向。',
    },
  },
  {
    name: 'updateWithoutInput',
    caption: {
      en: '`updateWithoutInput` moves the snake in the grid. The screen catches up at the next `show`.',
      zh: '`updateWithoutInput` 让网格里的蛇走一步。要等下一次 `show`，画面才会跟上。',
    },
  },
];

function advance(loop: Loop): Loop {
  const { stage, game, key } = loop;
  if (stage === 1) return { ...loop, stage: 2, game: updateWithInput(game, key), key: '' };
  if (stage === 2) return { ...loop, stage: 3, game: updateWithoutInput(game) };
  return { ...loop, stage: 1, screen: game.grid };
}

function drawStages(stage: number): Shape[] {
  const boxes = STAGES.flatMap(({ name }, index) => {
    const box = { x: 24, y: 4 + index * 50, width: 172, height: 32 };
    const isNow = index === stage;
    const frame = { fill: isNow ? 'green-soft' : 'card', stroke: isNow ? 'ink' : 'line' } as const;
    const way = [box.y - 15, box.y - 3].map((y) => ({ x: 110, y }));
    return [
      rect(box, { ...frame, lineWidth: isNow ? 2.5 : 1, radius: 9 }),
      text(name, centreOf(box), { size: 14, mono: true, bold: isNow }),
      ...(index > 0 ? arrow(way, 'muted', 1.8) : []),
    ];
  });
  const back = [
    { x: 22, y: 170 },
    { x: 6, y: 170 },
    { x: 6, y: 70 },
    { x: 21, y: 70 },
  ];
  return [...boxes, ...arrow(back, 'muted', 1.8)];
}

const OPENING = gridFrom('...../321../...../.....');

export const loop = defineFigure<Loop>({
  start: { stage: 0, game: { grid: OPENING, direction: 'right' }, screen: OPENING, key: '' },
  view(state) {
    const code = { size: 14, mono: true, align: 'left' } as const;
    return {
      width: 388,
      height: 194,
      shapes: [
        ...drawStages(state.stage),
        ...place(snakePicture(state.screen), { x: 208, y: 0 }),
        text(`key: '${state.key}'`, { x: 224, y: 162 }, code),
        text(`direction: '${state.game.direction}'`, { x: 224, y: 182 }, code),
      ],
      controls: [
        { kind: 'button', label: { en: 'Next box', zh: '下一个方框' }, next: () => advance(state) },
        ...['w', 'a', 's', 'd'].map((key) => ({
          kind: 'button' as const,
          label: key.toUpperCase(),
          next: () => ({ ...state, key }),
        })),
      ],
      caption: STAGES[state.stage].caption,
    };
  },
});

export const prediction = definePrediction({
  answer: () => findHead(movesFirst({ grid: startup(17, 27), direction: 'right' }, 'w').grid),
  choices: [
    { row: 7, col: 13 },
    { row: 8, col: 14 },
    { row: 7, col: 14 },
    { row: 8, col: 13 },
  ],
});
