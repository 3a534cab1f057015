import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { circle, rect } from '#games/engine/draw.ts';
import { codeAt, onStage, slider } from '../shared/figure-parts.ts';
import { answer } from './question.ts';

export const card = defineFigure({
  start: { x: 360, y: 90, size: 40 },
  view(sun) {
    const rows = Object.entries(sun).map(([name, value], at) =>
      codeAt(`${name}: ${value}`, { x: 10, y: 62 + at * 30 }, 'left'),
    );
    return {
      width: 380,
      height: 150,
      shapes: [
        codeAt('sun', { x: 55, y: 20 }),
        rect(
          { x: 2, y: 38, width: 104, height: 106 },
          { fill: 'yellow-soft', stroke: 'ink', radius: 10 },
        ),
        ...rows,
        ...onStage([circle(sun, sun.size, { fill: 'orange' })], { x: 114, y: 4 }, 256),
      ],
      controls: [
        slider('sun.x', sun.x, [80, 400, 10], (x) => ({ ...sun, x })),
        slider('sun.size', sun.size, [10, 80, 5], (size) => ({ ...sun, size })),
      ],
      caption: {
        en: `\`sun.x\` is ${sun.x}, and \`sun.size\` is ${sun.size}.`,
        zh: `\`sun.x\` 是 ${sun.x}，\`sun.size\` 是 ${sun.size}。`,
      },
    };
  },
});

export const prediction = definePrediction({ answer, choices: [3, 7, 8] });
