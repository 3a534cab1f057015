import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { arrow, circle } from '#games/engine/draw.ts';
import { hueOf } from '#games/snake/rules/hue-of.ts';
import { drawSquare } from '../shared/squares.ts';
import { drawWheel, onCircle } from '../shared/wheel.ts';

const CENTRE = { x: 120, y: 120 };

export const wheel = defineFigure({
  start: 12,
  view(value) {
    const [turned, hue] = [value * 10, hueOf(value)];
    // The track winds outwards, so that a second lap lies beside the first.
    const track = Array.from({ length: value * 2 + 1 }, (_, step) =>
      onCircle(CENTRE, 98 + step / 7, step * 5),
    );
    const label = { en: 'The segment’s number', zh: '这一节的数字' };
    return {
      width: 240,
      height: 240,
      shapes: [
        ...drawWheel(CENTRE, 80),
        ...arrow(track, 'ink', 2),
        circle(onCircle(CENTRE, 80, hue), 9, { stroke: 'black', lineWidth: 3, id: 'hue' }),
        ...drawSquare({ x: 96, y: 96, width: 48, height: 48 }, value),
      ],
      controls: [{ kind: 'slider', label, value, min: 1, max: 54, set: (to) => to }],
      caption:
        turned === hue
          ? {
              en: `Segment ${value} is ${turned} degrees round, so its hue is ${hue}.`,
              zh: `第 ${value} 节转过 ${turned} 度，色相就是 ${hue}。`,
            }
          : {
              en: `Segment ${value} is ${turned} degrees round: one whole lap, and ${hue} more. Its hue is ${hue}.`,
              zh: `第 ${value} 节转过 ${turned} 度：一整圈，再多 ${hue} 度。色相是 ${hue}。`,
            },
    };
  },
});

export const prediction = definePrediction({
  answer: () => hueOf(75),
  choices: [750, 390, 30, 75],
});
