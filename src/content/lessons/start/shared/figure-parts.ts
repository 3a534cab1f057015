import type { FigureControl } from '#authoring/figure.ts';
import type { Hue } from '#common/palette.ts';
import type { Label } from '#common/words.ts';
import { centreOf, place, rect, text } from '#games/engine/draw.ts';
import type { Box, Shape } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';

export const STAGE_SCALE = 0.55;

/** A small stage. The shapes are in the real stage's own units. */
export function onStage(shapes: Shape[], corner: Point, height = 360): Shape[] {
  const size = { width: 480, height };
  const paper = rect({ x: 0, y: 0, ...size }, { fill: 'shade', stroke: 'muted', lineWidth: 3 });
  return place({ ...size, shapes: [paper, ...shapes] }, corner, STAGE_SCALE);
}

export function codeAt(code: string, at: Point, align: 'left' | 'center' = 'center'): Shape {
  return text(code, at, { size: 17, mono: true, bold: true, align });
}

/** A box with words in it. With a hue it is lit. */
export function labelled(box: Box, label: Label, hue?: Hue): Shape[] {
  const isCode = typeof label === 'string';
  return [
    rect(box, { fill: hue ?? 'card', stroke: 'ink', lineWidth: hue ? 3 : 1.5, radius: 9 }),
    text(label, centreOf(box), { size: 16, mono: isCode, bold: true, fill: hue ? 'black' : 'ink' }),
  ];
}

/** A variable: its name, over a box that holds its value. */
export function variableBox(name: string, value: number, centre: Point): Shape[] {
  const box = { x: centre.x - 32, y: centre.y - 20, width: 64, height: 40 };
  return [codeAt(name, { x: centre.x, y: box.y - 14 }), ...labelled(box, String(value), 'yellow')];
}

export function slider<State>(
  label: Label,
  value: number,
  [min, max, step]: number[],
  set: (value: number) => State,
): FigureControl<State> {
  return { kind: 'slider', label, value, min, max, step, set };
}
