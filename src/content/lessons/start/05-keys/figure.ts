import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { arrow, circle, text } from '#games/engine/draw.ts';
import { labelled } from '../shared/figure-parts.ts';
import { answer } from './question.ts';

const KEYS = [
  { x: 10, y: 30, width: 100, height: 56 },
  { x: 160, y: 30, width: 100, height: 56 },
];
const OPERATORS = ['&&', '||'];

export const gates = defineFigure({
  start: { sides: [true, false], operator: 0 },
  view(state) {
    const {
      sides: [a, b],
      operator,
    } = state;
    const result = operator === 0 ? a && b : a || b;
    const sum = `\`${a} ${OPERATORS[operator]} ${b}\``;
    return {
      width: 380,
      height: 116,
      shapes: [
        ...KEYS.flatMap((box, at) =>
          labelled(box, String(state.sides[at]), state.sides[at] ? 'green' : undefined),
        ),
        text(OPERATORS[operator], { x: 135, y: 58 }, { size: 26, mono: true, bold: true }),
        ...arrow(
          [
            { x: 268, y: 58 },
            { x: 294, y: 58 },
          ],
          'ink',
        ),
        circle({ x: 338, y: 58 }, 36, {
          fill: result ? 'yellow' : 'shade',
          stroke: 'ink',
          lineWidth: 2,
        }),
        text(
          String(result),
          { x: 338, y: 58 },
          { size: 16, mono: true, bold: true, fill: result ? 'black' : 'ink' },
        ),
      ],
      spots: KEYS.map((box, at) => ({
        ...box,
        label: [
          { en: 'Flip the left side', zh: '切换左边' },
          { en: 'Flip the right side', zh: '切换右边' },
        ][at],
        next: () => ({ operator, sides: at === 0 ? [!a, b] : [a, !b] }),
      })),
      controls: [
        {
          kind: 'choice',
          label: { en: 'Joined by', zh: '连接方式' },
          value: operator,
          options: OPERATORS,
          set: (to) => ({ ...state, operator: to }),
        },
      ],
      caption: { en: `${sum} is \`${result}\`.`, zh: `${sum} 的结果是 \`${result}\`。` },
    };
  },
});

const CONDITIONS = ['`x > 0 && x < 400`', '`x < 0 || x > 400`', '`!(x > 400)`'];

export const prediction = definePrediction({
  answer,
  choices: [0, 1, 2],
  show: (index) => CONDITIONS[index],
});
