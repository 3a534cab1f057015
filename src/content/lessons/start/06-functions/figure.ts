import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { arrow } from '#games/engine/draw.ts';
import { codeAt, labelled, slider, variableBox } from '../shared/figure-parts.ts';
import { answer } from './question.ts';

const MACHINE = { x: 115, y: 44, width: 150, height: 56 };

export const machine = defineFigure({
  start: 4,
  view: (n) => ({
    width: 380,
    height: 116,
    shapes: [
      ...variableBox('n', n, { x: 40, y: 72 }),
      ...arrow(
        [
          { x: 76, y: 72 },
          { x: 110, y: 72 },
        ],
        'ink',
      ),
      codeAt('double', { x: 190, y: 28 }),
      ...labelled(MACHINE, 'return n * 2;', 'purple'),
      ...arrow(
        [
          { x: 270, y: 72 },
          { x: 304, y: 72 },
        ],
        'ink',
      ),
      ...labelled({ x: 308, y: 52, width: 64, height: 40 }, String(n * 2), 'green'),
    ],
    controls: [slider('n', n, [0, 25, 1], (to) => to)],
    caption: {
      en: `\`double(${n})\` puts ${n} in \`n\`, and gets ${n * 2} back.`,
      zh: `\`double(${n})\` 把 ${n} 传给 \`n\`，得到返回值 ${n * 2}。`,
    },
  }),
});

export const prediction = definePrediction({ answer, choices: [3, 6, 7, 124] });
