import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { score } from '#games/blocks/rules/score.ts';
import { arrow, centreOf, rect, text, tile } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import { rowCount } from '../overlays.ts';

const ROWS_SLIDER = {
  kind: 'slider',
  label: { en: 'Rows at once', zh: '一次消几行' },
  max: 4,
  set: (rows: number) => rows,
} as const;

export const rewards = defineFigure<number>({
  start: 3,
  view(rows) {
    const [apart, together] = [rows * score(1), score(rows)];
    const bar = (points: number, y: number, start: number, id: string): Shape[] =>
      tile(
        { x: 12 + start * 9.4, y, width: points * 9.4 - 2, height: 40 },
        id === 'all' ? 'yellow' : 'blue',
        String(points),
        { id },
      );
    const heading = { size: 16, bold: true, align: 'left' } as const;
    return {
      width: 400,
      height: 160,
      shapes: [
        text({ en: 'One at a time', zh: '一行一行地消' }, { x: 12, y: 14 }, heading),
        ...Array.from({ length: rows }, (_, index) =>
          bar(score(1), 30, index * score(1), `one-${index}`),
        ).flat(),
        text({ en: 'All at once', zh: '一次消完' }, { x: 12, y: 96 }, heading),
        ...bar(together, 112, 0, 'all'),
      ],
      caption: {
        en: `${rowCount(rows).en}: ${apart} points one at a time, ${together} all at once.`,
        zh: `同样是 ${rows} 行：一行一行消得 ${apart} 分，一次消完得 ${together} 分。`,
      },
      controls: [{ ...ROWS_SLIDER, value: rows, min: 1 }],
    };
  },
});

/** One question, with the way out that a yes takes. */
function drawGate(index: number, exit: number, rows: number): Shape[] {
  const box = { x: 12, y: 8 + index * 68, width: 176, height: 40 };
  const prize = { ...box, x: 268, width: 120 };
  const { x, y } = centreOf(box);
  const [isLast, isExit, isPassed] = [index === 2, index === exit, index < exit];
  const pen = (isOn: boolean): 'ink' | 'grey' => (isOn ? 'ink' : 'grey');
  const small = { size: 14, fill: 'muted' } as const;
  const onwards = [
    ...arrow(
      [
        { x, y: y + 22 },
        { x, y: y + 45 },
      ],
      pen(isPassed),
      isPassed ? 3 : 1.5,
    ),
    text({ en: 'no', zh: '不是' }, { x: x + 28, y: y + 34 }, small),
    text({ en: 'yes', zh: '是' }, { x: 226, y: y - 13 }, small),
  ];
  const question = isLast ? { en: 'anything else', zh: '其他情况' } : `cleared === ${index + 1}`;
  const points = isLast ? `${rows} * 10` : String(score(index + 1));
  return [
    rect(box, {
      fill: 'card',
      stroke: pen(index <= exit),
      lineWidth: index <= exit ? 2.5 : 1,
      radius: 20,
    }),
    text(question, { x, y }, { size: 17, mono: !isLast }),
    ...arrow(
      [
        { x: 194, y },
        { x: 260, y },
      ],
      pen(isExit),
      isExit ? 3 : 1.5,
    ),
    ...(isLast ? [] : onwards),
    ...(isExit
      ? tile(prize, 'yellow', points)
      : [
          rect(prize, { fill: 'shade', radius: 8 }),
          text(points, centreOf(prize), { size: 17, fill: 'muted' }),
        ]),
  ];
}

export const gates = defineFigure<number>({
  start: 2,
  view(rows) {
    const exit = rows === 1 || rows === 2 ? rows - 1 : 2;
    return {
      width: 400,
      height: 192,
      shapes: [0, 1, 2].flatMap((index) => drawGate(index, exit, rows)),
      caption: {
        en: `\`score(${rows})\` leaves by exit ${exit + 1}, with ${score(rows)} points.`,
        zh: `\`score(${rows})\` 从第 ${exit + 1} 个出口离开，得 ${score(rows)} 分。`,
      },
      controls: [{ ...ROWS_SLIDER, value: rows, min: 0 }],
    };
  },
});

export const prediction = definePrediction<number>({
  answer: () => 2 * score(3) - 3 * score(2),
  choices: [0, 6, 24, 30],
});
