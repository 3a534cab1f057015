import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { range } from '#authoring/inputs.ts';
import type { Words } from '#common/words.ts';
import { FINISH } from '#games/aeroplane/match/positions.ts';
import { drawBadge, drawPlane } from '#games/aeroplane/output/planes.ts';
import { advance } from '#games/aeroplane/rules/advance.ts';
import { arrow, bow } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import { drawSquare } from './lane.ts';

const across = (position: number): number => 20 + (position - 49) * 32;
const TOP = 62;

/** A numbered hop for each pip: forward above the lane, and back below it. */
function drawHops(position: number, roll: number): Shape[] {
  return range(1, roll).flatMap((pip) => {
    const isSpare = position + pip > FINISH;
    const hop = (from: number, to: number, y: number): Shape[] =>
      arrow(bow({ x: across(from), y }, { x: across(to) - 4 * (to - from), y }, 13), 'ink', 2);
    const [from, to] = [advance(position, pip - 1), advance(position, pip)];
    const unfolded = isSpare ? hop(position + pip - 1, position + pip, TOP - 5) : [];
    const badge = { x: (across(from) + across(to)) / 2, y: isSpare ? TOP + 62 : TOP - 32 };
    return [
      ...unfolded.map((shape) => ({ ...shape, opacity: 0.25 })),
      ...hop(from, to, isSpare ? TOP + 35 : TOP - 5),
      ...drawBadge(String(pip), badge, isSpare),
    ];
  });
}

function captionFor(position: number, roll: number): Words {
  const target = position + roll;
  const sum = `${position} + ${roll} = ${target}`;
  if (target < FINISH) return { en: `${sum}. Not there yet.`, zh: `${sum}，还没到。` };
  if (target === FINISH) return { en: `${sum}. Exactly home!`, zh: `${sum}，正好到达！` };
  const spare = target - FINISH;
  const back = `55 − ${spare} = ${advance(position, roll)}`;
  return {
    en: `${sum}, which is ${spare} too many. ${back}.`,
    zh: `${sum}，多了 ${spare} 点。${back}。`,
  };
}

export const fold = defineFigure({
  start: { position: 52, roll: 5 },
  view({ position, roll }) {
    const heading = position + roll > FINISH ? Math.PI : 0;
    return {
      width: 392,
      height: 170,
      shapes: [
        ...range(49, 60).flatMap((at) => drawSquare(at, across(at), TOP, 30)),
        ...drawHops(position, roll),
        ...drawPlane(0, { x: across(position), y: 14 }, 0).map((shape) => ({
          ...shape,
          opacity: 0.35,
        })),
        ...drawPlane(0, { x: across(advance(position, roll)), y: 150 }, heading),
      ],
      caption: captionFor(position, roll),
      controls: [
        {
          kind: 'slider',
          label: { en: 'Position', zh: '位置' },
          value: position,
          min: 49,
          max: 54,
          set: (value) => ({ position: value, roll }),
        },
        {
          kind: 'slider',
          label: { en: 'Roll', zh: '点数' },
          value: roll,
          min: 1,
          max: 6,
          set: (value) => ({ position, roll: value }),
        },
      ],
    };
  },
});

export const prediction = definePrediction({
  answer: () => advance(53, 6),
  choices: [59, 55, 51, 49],
});
