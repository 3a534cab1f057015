import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { arrow, circle } from '#games/engine/draw.ts';
import { codeAt, labelled } from '../shared/figure-parts.ts';
import { answer } from './question.ts';

const PLAYING = { x: 10, y: 30, width: 120, height: 50 };
const OVER = { x: 250, y: 30, width: 120, height: 50 };

export const states = defineFigure({
  start: 2,
  view(lives) {
    const isOver = lives === 0;
    const hearts = [0, 1, 2].map((at) =>
      circle({ x: 40 + at * 30, y: 106 }, 11, {
        fill: at < lives ? 'red' : 'shade',
        stroke: 'ink',
      }),
    );
    return {
      width: 380,
      height: 126,
      shapes: [
        ...labelled(PLAYING, { en: 'Playing', zh: '进行中' }, isOver ? undefined : 'green'),
        ...labelled(OVER, { en: 'Over', zh: '已结束' }, isOver ? 'red' : undefined),
        ...arrow(
          [
            { x: 136, y: 42 },
            { x: 244, y: 42 },
          ],
          'ink',
        ),
        codeAt('lives === 0', { x: 190, y: 18 }),
        ...arrow(
          [
            { x: 244, y: 68 },
            { x: 136, y: 68 },
          ],
          'ink',
        ),
        codeAt('restart()', { x: 190, y: 92 }),
        ...hearts,
      ],
      controls: [
        {
          kind: 'button',
          label: { en: 'Miss the ball', zh: '没接住球' },
          next: () => lives - 1,
          disabled: isOver,
        },
        {
          kind: 'button',
          label: { en: 'Press Space', zh: '按空格键' },
          next: () => (isOver ? 3 : lives),
        },
      ],
      caption: isOver
        ? {
            en: 'No lives are left. Nothing moves until Space is pressed.',
            zh: '生命用完了。按空格键之前，一切都停着。',
          }
        : {
            en: `\`lives\` is ${lives}, so the game goes on. Space does nothing.`,
            zh: `\`lives\` 是 ${lives}，游戏继续。这时按空格键没有反应。`,
          },
    };
  },
});

export const prediction = definePrediction({
  answer,
  choices: ['Score 5', 'Score 41', 'Score score1'],
});
