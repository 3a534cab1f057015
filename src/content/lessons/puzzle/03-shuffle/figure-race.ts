import { defineFigure } from '#authoring/figure.ts';
import { markDifference } from '#games/engine/draw-grid.ts';
import { inset, text, tile } from '#games/engine/draw.ts';
import { seededRandom } from '#games/engine/random.ts';
import type { Shape } from '#games/engine/scene.ts';
import { GOAL } from '#games/puzzle/board.ts';
import { drawHollow } from '#games/puzzle/draw-board.ts';
import { withCommas } from '#games/puzzle/status.ts';
import { slotBox } from '../draw-array.ts';
import { fisherYates, markTaken, progressOf, redrawAll } from './race.ts';

const RACERS = [
  { racer: redrawAll, name: { en: 'Redraw everything', zh: '有重复就全部重抽' } },
  { racer: markTaken, name: { en: 'Mark what is taken', zh: '抽走的做上标记' } },
  { racer: fisherYates, name: { en: 'Swap (Fisher–Yates)', zh: '交换（Fisher–Yates）' } },
];

/** Three shuffles are fed random numbers at the same rate. */
export const race = defineFigure({
  start: { seed: 1, allowed: 9, running: false },
  view(state) {
    const { seed, allowed, running } = state;
    const lanes = RACERS.map(({ racer }) => progressOf(racer, seededRandom(seed), allowed));
    const shapes = lanes.flatMap(({ drawn, used, done }, lane): Shape[] => {
      const layout = { x: 10, y: 26 + lane * 76, size: 40 };
      const y = layout.y - 13;
      const slots = GOAL.flatMap((_, index) => {
        const box = slotBox(layout, index);
        if (index >= drawn.length) return [drawHollow(box)];
        const isRepeat = drawn.indexOf(drawn[index]) < index;
        const face = tile(inset(box, 2), done ? 'green' : 'yellow', String(drawn[index]));
        return isRepeat ? [...face, ...markDifference(box)] : face;
      });
      const count = `${done ? '✓ ' : ''}${withCommas(used)}`;
      const spent = { en: `${count} drawn`, zh: `${count} 个随机数` };
      return [
        text(RACERS[lane].name, { x: 12, y }, { size: 15, bold: true, align: 'left' }),
        text(spent, { x: 368, y }, { size: 15, align: 'right' }),
        ...slots,
      ];
    });
    const [slow, marks, swaps] = lanes.map((lane) => withCommas(lane.used));
    const isOver = lanes.every((lane) => lane.done);
    // Once only the slowest is left, the race speeds up.
    const faster = lanes[1].done ? Math.ceil(allowed * 1.3) : allowed + 1;
    return {
      width: 380,
      height: 224,
      shapes,
      caption: isOver
        ? {
            en: `This time they took ${slow}, ${marks} and ${swaps} random numbers.`,
            zh: `这一次，三种办法分别用了 ${slow}、${marks} 和 ${swaps} 个随机数。`,
          }
        : {
            en: 'Each needs nine different numbers. A cross marks a repeat.',
            zh: '每种办法都要凑齐九个不同的数。打叉的是重复的。',
          },
      controls: [
        {
          kind: 'button',
          label: { en: 'Start a race', zh: '开始比赛' },
          next: () => ({ seed: seed + 1, allowed: 0, running: true }),
        },
      ],
      after:
        running && !isOver ? { ms: 170, next: () => ({ ...state, allowed: faster }) } : undefined,
    };
  },
});
