import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { tile } from '#games/engine/draw.ts';
import { double } from './exercises/double/solution.ts';

export const doubling = defineFigure({
  start: 3,
  view: (n) => ({
    width: 380,
    height: 100,
    shapes: [
      ...tile({ x: 90, y: 10, width: 80, height: 80 }, 'blue', String(n)),
      ...tile({ x: 210, y: 10, width: 80, height: 80 }, 'green', String(double(n))),
    ],
    caption: { en: `Twice ${n} is ${double(n)}.`, zh: `${n} 的两倍是 ${double(n)}。` },
    controls: [{ kind: 'slider', label: 'n', value: n, min: 0, max: 9, set: (value) => value }],
  }),
});

export const prediction = definePrediction({
  answer: () => double(double(3)),
  choices: [6, 9, 12],
});
