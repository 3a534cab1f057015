import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { arrow, polygon, text } from '#games/engine/draw.ts';
import { type Shape } from '#games/engine/scene.ts';
import { type Point } from '#games/engine/types.ts';
import { labelled, slider } from '../shared/figure-parts.ts';
import { answer } from './question.ts';

const DIAMOND = [
  { x: 130, y: 40 },
  { x: 215, y: 80 },
  { x: 130, y: 120 },
  { x: 45, y: 80 },
];

export const flow = defineFigure({
  start: 490,
  view(x) {
    const isPast = x > 480;
    const way = (points: Point[], isTaken: boolean): Shape[] =>
      arrow(points, isTaken ? 'green-deep' : 'grey', isTaken ? 4 : 2);
    return {
      width: 380,
      height: 220,
      shapes: [
        ...way(
          [
            { x: 130, y: 4 },
            { x: 130, y: 36 },
          ],
          true,
        ),
        polygon(DIAMOND, { fill: 'yellow', stroke: 'ink', lineWidth: 2 }),
        text('x > 480', { x: 130, y: 80 }, { size: 17, mono: true, bold: true, fill: 'black' }),
        ...way(
          [
            { x: 218, y: 80 },
            { x: 300, y: 80 },
            { x: 300, y: 108 },
          ],
          isPast,
        ),
        text({ en: 'yes', zh: '成立' }, { x: 258, y: 64 }, { size: 16 }),
        ...labelled(
          { x: 250, y: 112, width: 100, height: 38 },
          'x = 0;',
          isPast ? 'green' : undefined,
        ),
        ...way(
          [
            { x: 300, y: 153 },
            { x: 300, y: 196 },
            { x: 204, y: 196 },
          ],
          isPast,
        ),
        ...way(
          [
            { x: 130, y: 123 },
            { x: 130, y: 173 },
          ],
          !isPast,
        ),
        text({ en: 'no', zh: '不成立' }, { x: 118, y: 146 }, { size: 16, align: 'right' }),
        ...labelled(
          { x: 60, y: 177, width: 140, height: 38 },
          { en: 'the next line', zh: '下一行代码' },
        ),
      ],
      controls: [slider('x', x, [460, 500, 5], (to) => to)],
      caption: isPast
        ? {
            en: `${x} is more than 480, so \`x\` becomes 0.`,
            zh: `${x} 大于 480，所以 \`x\` 变成 0。`,
          }
        : {
            en: `${x} is not more than 480, so that line is skipped.`,
            zh: `${x} 不大于 480，所以跳过那一行。`,
          },
    };
  },
});

export const prediction = definePrediction({ answer, choices: [9, 10, 11] });
