import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { labelled, onStage, variableBox } from '../shared/figure-parts.ts';
import { arrow, bow, circle } from '#games/engine/draw.ts';
import { answer } from './question.ts';

const UPDATE = { x: 20, y: 22, width: 110, height: 40 };
const DRAW = { x: 160, y: 22, width: 110, height: 40 };

export const loop = defineFigure({
  start: 2,
  view(calls) {
    const isUpdate = calls % 2 === 1;
    const [x, drawnAt] = [Math.ceil(calls / 2), Math.floor(calls / 2)].map((n) => 40 + 50 * n);
    const ball = circle({ x: drawnAt, y: 60 }, 24, { fill: 'red-deep' });
    return {
      width: 380,
      height: 180,
      shapes: [
        ...labelled(UPDATE, 'update', isUpdate ? 'green' : undefined),
        ...labelled(DRAW, 'draw', isUpdate ? undefined : 'green'),
        ...arrow(
          [
            { x: 133, y: 42 },
            { x: 156, y: 42 },
          ],
          'ink',
        ),
        ...arrow(bow({ x: 215, y: 66 }, { x: 75, y: 66 }, 26), 'ink'),
        ...variableBox('x', x, { x: 330, y: 48 }),
        ...onStage([ball], { x: 58, y: 110 }, 120),
      ],
      controls: [
        {
          kind: 'button',
          label: { en: 'Next call', zh: '下一次调用' },
          next: () => (calls % 16) + 1,
        },
      ],
      caption: isUpdate
        ? {
            en: `\`update\` makes \`x\` ${x}. The picture has not changed yet.`,
            zh: `\`update\` 把 \`x\` 变成 ${x}，画面还没有变。`,
          }
        : {
            en: `\`draw\` paints a new picture, with the ball at ${x}.`,
            zh: `\`draw\` 重画一幅画面，球在 ${x}。`,
          },
    };
  },
});

export const prediction = definePrediction({ answer, choices: [105, 160, 300, 400] });
