import { defineFigure, definePrediction } from '#authoring/figure.ts';
import type { Words } from '#common/words.ts';
import { circle, line, text, tile } from '#games/engine/draw.ts';
import { gridFrom } from '#games/engine/grid.ts';
import type { Direction, Grid } from '#games/engine/types.ts';
import { segmentsOf } from '#games/snake/body.ts';
import { steer } from '#games/snake/rules/steer.ts';
import { updateWithoutInput } from '#games/snake/rules/update-without-input.ts';
import { AXIS, drawArea } from '../shared/squares.ts';

const LOOKS = [0, 100, 200, 300];
const TAP_MS = 60;

const xOf = (ms: number): number => 30 + ms * 1.05;

export const polling = defineFigure({
  start: 120,
  view(pressedAt) {
    const catches = (ms: number): boolean => ms >= pressedAt && ms < pressedAt + TAP_MS;
    const seenAt = LOOKS.find(catches);
    const key = { x: xOf(pressedAt), y: 36, width: xOf(TAP_MS) - xOf(0), height: 36 };
    const looks = LOOKS.flatMap((ms) => {
      const x = xOf(ms);
      return [
        line(
          [
            { x, y: 26 },
            { x, y: 84 },
          ],
          { stroke: 'ink', lineWidth: 1.5, dash: 4 },
        ),
        circle({ x, y: 14 }, 12, { fill: catches(ms) ? 'green' : 'shade', stroke: 'ink' }),
        text(
          catches(ms) ? '✓' : '?',
          { x, y: 14 },
          { size: 15, fill: catches(ms) ? 'black' : 'ink' },
        ),
        text(`${ms} ms`, { x, y: 98 }, { size: 14, fill: 'muted' }),
      ];
    });
    const label = { en: 'W goes down at (ms)', zh: '按下 W 的时刻（毫秒）' };
    return {
      width: 380,
      height: 110,
      shapes: [
        line(
          [0, 300].map((ms) => ({ x: xOf(ms), y: 84 })),
          { stroke: 'ink', lineWidth: 2 },
        ),
        ...tile(key, 'yellow', 'W', { id: 'key' }),
        ...looks,
      ],
      controls: [
        { kind: 'slider', label, value: pressedAt, min: 10, max: 240, step: 10, set: (to) => to },
      ],
      caption:
        seenAt === undefined
          ? {
              en: 'The key went down and came up between two looks. The snake never knows.',
              zh: '按下和松开都发生在两次查看之间，蛇根本不知道你按过。',
            }
          : {
              en: `The key is down when the program looks, at ${seenAt} ms. The snake turns.`,
              zh: `程序在第 ${seenAt} 毫秒查看时，键正按着。蛇转向了。`,
            },
    };
  },
});

/** A snake that was going right, some steps after it has been sent in `direction`. */
function after(steps: number, direction: Direction): Grid {
  let grid = gridFrom('.54321....');
  for (let step = 0; step < steps; step++) grid = updateWithoutInput({ grid, direction }).grid;
  return grid;
}

const UNGUARDED: Words[] = [
  { en: 'The snake is going right, and A is pressed.', zh: '蛇正向右走，这时按下了 A。' },
  { en: 'The head is written over the neck. The 3 is gone.', zh: '蛇头盖住了脖子，3 没有了。' },
  { en: 'Another segment is written over.', zh: '又有一节被盖掉了。' },
  {
    en: 'It crawls on, but the lost segments never come back.',
    zh: '蛇接着爬，丢掉的几节却再也回不来了。',
  },
];

const GUARDED: Words = {
  en: 'A is ignored, and the snake carries on to the right.',
  zh: 'A 被忽略，蛇继续向右走。',
};

export const reversal = defineFigure({
  start: { steps: 1, guard: 0 },
  view(state) {
    const { steps, guard } = state;
    const grid = after(steps, guard ? steer('a', 'right') : 'left');
    return {
      width: 380,
      height: 66,
      shapes: drawArea(grid, { x: AXIS, y: AXIS, size: 35 }),
      controls: [
        {
          kind: 'slider',
          label: { en: 'Steps', zh: '步数' },
          value: steps,
          min: 0,
          max: 3,
          set: (to) => ({ guard, steps: to }),
        },
        {
          kind: 'choice',
          label: { en: 'Turning back', zh: '掉头' },
          value: guard,
          options: [
            { en: 'Allowed', zh: '允许' },
            { en: 'Refused', zh: '不允许' },
          ],
          set: (to) => ({ steps, guard: to }),
        },
      ],
      caption: guard && steps > 0 ? GUARDED : UNGUARDED[steps],
    };
  },
});

export const prediction = definePrediction({
  answer: () => segmentsOf(after(4, 'left')).length,
  choices: [5, 4, 3, 1],
});
