import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { circle } from '#games/engine/draw.ts';
import { codeAt, labelled, onStage, variableBox } from '../shared/figure-parts.ts';
import { answer } from './question.ts';

export const turns = defineFigure({
  start: 2,
  view(i) {
    const goesOn = i < 4;
    const beads = [0, 1, 2, 3]
      .filter((turn) => turn <= i)
      .map((turn) =>
        circle({ x: 60 + turn * 80, y: 60 }, 30, { fill: turn === i ? 'yellow' : 'cyan-deep' }),
      );
    return {
      width: 380,
      height: 150,
      shapes: [
        ...variableBox('i', i, { x: 110, y: 48 }),
        codeAt('i < 4', { x: 250, y: 14 }),
        ...labelled(
          { x: 205, y: 28, width: 90, height: 40 },
          String(goesOn),
          goesOn ? 'green' : 'red',
        ),
        ...onStage(beads, { x: 58, y: 80 }, 120),
      ],
      controls: [
        {
          kind: 'button',
          label: goesOn ? { en: 'Next turn', zh: '下一遍' } : { en: 'Start again', zh: '从头再来' },
          next: () => (i + 1) % 5,
        },
      ],
      caption: goesOn
        ? {
            en: `\`i\` is ${i}, so this turn draws at 60 + ${i} × 80, which is ${60 + i * 80}.`,
            zh: `\`i\` 是 ${i}，这一遍画在 60 + ${i} × 80 = ${60 + i * 80}。`,
          }
        : { en: '4 is not less than 4, so the loop ends.', zh: '4 不小于 4，循环结束。' },
    };
  },
});

export const prediction = definePrediction({ answer, choices: [4, 6, 10] });
