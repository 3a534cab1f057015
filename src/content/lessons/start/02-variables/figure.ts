import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { circle, rect } from '#games/engine/draw.ts';
import { onStage, slider, variableBox } from '../shared/figure-parts.ts';
import { answer } from './question.ts';

export const face = defineFigure({
  start: 240,
  view(x) {
    const drawn = [
      circle({ x, y: 150 }, 90, { fill: 'yellow' }),
      circle({ x: x - 30, y: 130 }, 12, { fill: 'black' }),
      circle({ x: x + 30, y: 130 }, 12, { fill: 'black' }),
      rect({ x: x - 40, y: 180, width: 80, height: 12 }, { fill: 'black' }),
    ];
    return {
      width: 380,
      height: 172,
      shapes: [...variableBox('x', x, { x: 45, y: 90 }), ...onStage(drawn, { x: 105, y: 3 }, 300)],
      controls: [slider('x', x, [100, 380, 10], (to) => to)],
      caption: {
        en: `The eyes are at \`x - 30\`, which is ${x - 30}, and \`x + 30\`, which is ${x + 30}.`,
        zh: `左眼在 \`x - 30\`，也就是 ${x - 30}；右眼在 \`x + 30\`，也就是 ${x + 30}。`,
      },
    };
  },
});

export const prediction = definePrediction({ answer, choices: [21, 6, 20] });
