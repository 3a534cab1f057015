import { defineFigure, definePrediction } from '#authoring/figure.ts';
import { circle, line, text } from '#games/engine/draw.ts';
import { clamp } from '#common/clamp.ts';
import { codeAt, onStage, slider, STAGE_SCALE } from '../shared/figure-parts.ts';

const CORNER = { x: 60, y: 26 };

export const place = defineFigure({
  start: { x: 320, y: 120 },
  view(at) {
    const { x, y } = at;
    const guide = { stroke: 'muted', lineWidth: 3, dash: 10 } as const;
    const drawn = [
      line([{ x: 0, y }, at], guide),
      line([{ x, y: 0 }, at], guide),
      circle(at, 30, { fill: 'yellow', stroke: 'black', lineWidth: 3 }),
    ];
    const snap = (length: number, most: number): number =>
      clamp(Math.round(length / STAGE_SCALE / 10) * 10, 0, most);
    return {
      width: 380,
      height: 260,
      shapes: [
        ...onStage(drawn, CORNER),
        text('0, 0', { x: 32, y: 14 }, { size: 15 }),
        text('x 480', { x: 330, y: 12 }, { size: 15 }),
        text('y 360', { x: 28, y: 220 }, { size: 15 }),
        codeAt(`circle(${x}, ${y}, 30, 'gold');`, { x: 190, y: 249 }),
      ],
      drag: (point) => ({ x: snap(point.x - CORNER.x, 480), y: snap(point.y - CORNER.y, 360) }),
      controls: [
        slider('x', x, [0, 480, 10], (to) => ({ x: to, y })),
        slider('y', y, [0, 360, 10], (to) => ({ x, y: to })),
      ],
      caption: {
        en: `The centre is ${x} from the left, and ${y} down from the top.`,
        zh: `圆心离左边 ${x}，离上边 ${y}。`,
      },
    };
  },
});

const CORNERS = [
  { x: 420, y: 300, en: 'Bottom right', zh: '右下角' },
  { x: 420, y: 60, en: 'Top right', zh: '右上角' },
  { x: 60, y: 60, en: 'Top left', zh: '左上角' },
];

export const prediction = definePrediction({
  answer: () => CORNERS.findIndex(({ x, y }) => x === 420 && y === 60),
  choices: [0, 1, 2],
  show: (index) => ({
    width: 480 * STAGE_SCALE,
    height: 360 * STAGE_SCALE,
    shapes: onStage([circle(CORNERS[index], 40, { fill: 'red-deep' })], { x: 0, y: 0 }),
    description: CORNERS[index],
  }),
});
