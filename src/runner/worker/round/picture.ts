import type { Colour } from '#common/palette.ts';
import { circle, line, rect, text } from '#games/engine/draw.ts';
import type { Picture, Shape } from '#games/engine/scene.ts';
import { asRgb } from '#kit/colours.ts';
import { ALIGNS, KINDS, shapesOf, type Drawing, type KitShape } from '#kit/drawing.ts';
import { CLEAR, rowsOf, SPRITE_COLOURS } from '#kit/sprite.ts';

const TRAIL_OPACITY = 0.35;

function spriteShapes({ x, y, a: scale, text: art }: KitShape): Shape[] {
  return rowsOf(art).flatMap((letters, row) =>
    [...letters].flatMap((letter, col) => {
      if (letter === CLEAR) return [];
      const box = { x: x + col * scale, y: y + row * scale, width: scale, height: scale };
      return rect(box, { fill: asRgb(SPRITE_COLOURS[letter]) as Colour });
    }),
  );
}

function convert(shape: KitShape): Shape[] {
  const { kind, x, y, a, b, c } = shape;
  const fill = asRgb(shape.colour) as Colour;
  if (kind === KINDS.sprite) return spriteShapes(shape);
  if (kind === KINDS.circle) return [circle({ x, y }, a, { fill })];
  if (kind === KINDS.text) {
    return [text(shape.text, { x, y: y + a / 2 }, { fill, size: a, align: ALIGNS[b] })];
  }
  if (kind === KINDS.line) {
    const ends = [shape, { x: a, y: b }].map((end) => ({ x: end.x, y: end.y }));
    return [line(ends, { stroke: fill, lineWidth: c })];
  }
  const corner = { x: Math.min(x, x + a), y: Math.min(y, y + b) };
  return [rect({ ...corner, width: Math.abs(a), height: Math.abs(b) }, { fill })];
}

/** A program's frame as a still picture, for a page or a verdict. */
export function pictureOf(drawing: Drawing, trail?: Drawing): Picture {
  const { width, height } = drawing;
  const whole = { x: 0, y: 0, width, height };
  const faint = (trail ? shapesOf(trail) : []).flatMap(convert);
  return {
    width,
    height,
    shapes: [
      rect(whole, { fill: 'white' }),
      ...shapesOf(drawing).flatMap(convert),
      ...faint.map((shape) => ({ ...shape, opacity: TRAIL_OPACITY })),
      rect(whole, { stroke: 'line', lineWidth: 3 }),
    ],
  };
}
