import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { centreOf, circle, rect, text } from '#games/engine/draw.ts';
import { type Box } from '#games/engine/scene.ts';
import { clamp } from '#common/clamp.ts';
import { codeAt, labelled, onStage, slider, STAGE_SCALE } from '../shared/figure-parts.ts';
import { answer } from './question.ts';

const VALUES = [80, 200, 140, 260, 60, 180];
const boxAt = (index: number): Box => ({ x: 7 + index * 62, y: 30, width: 56, height: 46 });

export const shelf = defineFigure({
  start: { length: 4, index: 1 },
  view({ length, index }) {
    const values = VALUES.slice(0, length);
    return {
      width: 380,
      height: 110,
      shapes: [
        codeAt('heights', { x: 7, y: 14 }, 'left'),
        ...values.flatMap((value, at) => [
          ...labelled(boxAt(at), String(value), at === index ? 'yellow' : undefined),
          text(
            String(at),
            { x: centreOf(boxAt(at)).x, y: 94 },
            { size: 16, mono: true, fill: 'muted' },
          ),
        ]),
      ],
      spots: values.map((_, at) => ({
        ...boxAt(at),
        label: `heights[${at}]`,
        next: () => ({ length, index: at }),
      })),
      controls: [
        length < VALUES.length
          ? {
              kind: 'button',
              label: `heights.push(${VALUES[length]})`,
              next: () => ({ length: length + 1, index: length }),
            }
          : {
              kind: 'button',
              label: { en: 'Start again', zh: '从头再来' },
              next: () => ({ length: 4, index: 1 }),
            },
      ],
      caption: {
        en: `\`heights[${index}]\` is ${values[index]}, and \`heights.length\` is ${length}.`,
        zh: `\`heights[${index}]\` 是 ${values[index]}，\`heights.length\` 是 ${length}。`,
      },
    };
  },
});

const CORNER = { x: 58, y: 4 };

export const whichBrick = defineFigure({
  start: { x: 150, y: 90 },
  view(ball) {
    const { x, y } = ball;
    const [row, col] = [Math.floor((y - 40) / 20), Math.floor(x / 60)];
    const wall = Array.from({ length: 32 }, (_, at) => {
      const box = { x: (at % 8) * 60 + 2, y: 42 + Math.floor(at / 8) * 20, width: 56, height: 17 };
      return rect(box, {
        fill: Math.floor(at / 8) === row && at % 8 === col ? 'yellow' : 'red-deep',
      });
    });
    const snap = (length: number, most: number): number =>
      clamp(Math.round(length / STAGE_SCALE / 10) * 10, 0, most);
    const isInWall = row >= 0 && row < 4;
    return {
      width: 380,
      height: 160,
      shapes: [
        ...onStage(
          [...wall, circle(ball, 9, { fill: 'white', stroke: 'black', lineWidth: 4 })],
          CORNER,
          170,
        ),
        codeAt(`row = Math.floor((${y} - 40) / 20)`, { x: 14, y: 120 }, 'left'),
        codeAt(`col = Math.floor(${x} / 60)`, { x: 14, y: 146 }, 'left'),
      ],
      drag: (point) => ({ x: snap(point.x - CORNER.x, 470), y: snap(point.y - CORNER.y, 160) }),
      controls: [
        slider('ballX', x, [0, 470, 10], (to) => ({ x: to, y })),
        slider('ballY', y, [0, 160, 10], (to) => ({ x, y: to })),
      ],
      caption: isInWall
        ? {
            en: `The ball is in \`bricks[${row}][${col}]\`.`,
            zh: `球在 \`bricks[${row}][${col}]\` 里。`,
          }
        : {
            en: `\`row\` is ${row}. The wall has only rows 0 to 3.`,
            zh: `\`row\` 是 ${row}，而墙只有第 0 到第 3 行。`,
          },
    };
  },
});

export const prediction = definePrediction({ answer, choices: [7, 9, 2] });
