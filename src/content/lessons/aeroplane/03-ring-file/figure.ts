import { defineFigure, definePrediction, type FigureControl } from '#authoring/figure.ts';
import { range } from '#authoring/inputs.ts';
import { clamp } from '#common/clamp.ts';
import { CLASSIC_LINES, RING_FILE } from '#games/aeroplane/coordinates/ring-file.ts';
import { parseRing } from '#games/aeroplane/rules/parse-ring.ts';
import { circle, rect, text } from '#games/engine/draw.ts';
import type { Picture, Shape } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';
import { parseAsPrinted } from './as-printed.ts';
import { fromPlot, PLOT_SIDE, plotPicture, toPlot } from './plot.ts';

const LEFT = PLOT_SIDE + 8;

/** Eight lines of the file. `names` says what the lines from `from` on are read as. */
function drawFile(lines: string[], from: number, names: string[]): Shape[] {
  const first = clamp(from - 3, 0, lines.length - 8);
  const rows = range(first, first + 7).flatMap((index) => {
    const y = 46 + (index - first) * 24;
    const name = names[index - from];
    const mark = rect(
      { x: LEFT + 4, y: y - 11, width: 128, height: 22 },
      { fill: 'yellow-soft', radius: 6 },
    );
    return [
      ...(name ? [mark, text(`→ ${name}`, { x: LEFT + 110, y }, { size: 15, bold: true })] : []),
      text(
        String(index + 1),
        { x: LEFT + 32, y },
        { size: 12, mono: true, fill: 'muted', align: 'right' },
      ),
      text(lines[index], { x: LEFT + 44, y }, { size: 15, mono: true, align: 'left' }),
    ];
  });
  return [
    rect(
      { x: LEFT, y: 4, width: 136, height: 226 },
      { fill: 'card', stroke: 'line', lineWidth: 2, radius: 10 },
    ),
    text(RING_FILE, { x: LEFT + 68, y: 20 }, { size: 13, mono: true, bold: true }),
    ...rows,
  ];
}

function besideFile(ring: Point[], marked: Point, file: Shape[]): Picture {
  const mark = circle(toPlot(marked), 9, { stroke: 'ink', lineWidth: 3, id: 'mark' });
  return {
    width: LEFT + 140,
    height: PLOT_SIDE,
    shapes: [...plotPicture(ring).shapes, mark, ...file],
  };
}

const DRAGGED = 10;

export const data = defineFigure<Point>({
  start: { x: 8.5, y: 4 },
  view(point) {
    const lines = [...CLASSIC_LINES];
    lines.splice(2 * DRAGGED, 2, String(point.x), String(point.y));
    const slider = (axis: 'x' | 'y'): FigureControl<Point> => ({
      kind: 'slider',
      label: axis,
      value: point[axis],
      min: 0,
      max: 17,
      step: 0.5,
      set: (value) => ({ ...point, [axis]: value }),
    });
    return {
      ...besideFile(parseRing(lines), point, drawFile(lines, 2 * DRAGGED, ['x', 'y'])),
      caption: {
        en: `Lines 21 and 22 put square 10 at \`{ x: ${point.x}, y: ${point.y} }\`.`,
        zh: `第 21、22 行把 10 号格放在 \`{ x: ${point.x}, y: ${point.y} }\`。`,
      },
      drag: fromPlot,
      controls: [slider('x'), slider('y')],
    };
  },
});

export const reading = defineFigure({
  start: { square: 20, mended: false },
  view(state) {
    const { square, mended } = state;
    const ring = (mended ? parseRing : parseAsPrinted)(CLASSIC_LINES).slice(0, square + 1);
    const names = mended ? ['x', 'y'] : ['y'];
    const { x, y } = ring[square];
    const used = (square + 1) * names.length;
    return {
      ...besideFile(ring, ring[square], drawFile(CLASSIC_LINES, square * names.length, names)),
      caption: {
        en: `Square ${square} gets \`{ x: ${x}, y: ${y} }\`. Lines read so far: ${used} of 104.`,
        zh: `${square} 号格得到 \`{ x: ${x}, y: ${y} }\`。104 行里已经读了 ${used} 行。`,
      },
      controls: [
        {
          kind: 'slider',
          label: { en: 'Square', zh: '格子' },
          value: square,
          min: 0,
          max: 51,
          set: (value) => ({ ...state, square: value }),
        },
        {
          kind: 'choice',
          label: { en: 'The loop', zh: '循环' },
          value: Number(mended),
          options: [
            { en: 'as printed', zh: '照原文' },
            { en: 'mended', zh: '修好后' },
          ],
          set: (index) => ({ ...state, mended: index === 1 }),
        },
      ],
    };
  },
});

export const prediction = definePrediction({
  answer: () => parseAsPrinted(['3', '7', '4', '9'])[1],
  choices: [
    { x: 4, y: 9 },
    { x: 0, y: 9 },
    { x: 0, y: 7 },
  ],
});
