import { KINDS, shapesOf, type Drawing, type KitShape } from '#kit/drawing.ts';
import { KIT_LIMITS } from '#kit/limits.ts';
import { Sketchpad } from './sketchpad.ts';

const keyOf = (shape: KitShape): string => JSON.stringify(shape);

/** The shapes of later frames that are not in the one on show. Words would only pile up. */
export function trailOf(shown: Drawing, later: Drawing[]): Drawing {
  const seen = new Set(shapesOf(shown).map(keyOf));
  const pad = Object.assign(new Sketchpad(), { width: shown.width, height: shown.height });
  let count = 0;
  for (const shape of later.flatMap(shapesOf)) {
    const { kind, line, colour, x, y, a, b, c, text } = shape;
    if (kind === KINDS.background || kind === KINDS.text || seen.has(keyOf(shape))) continue;
    if (++count > KIT_LIMITS.shapes) break;
    seen.add(keyOf(shape));
    pad.add(kind, line, colour, x, y, a, b, c, text);
  }
  return pad.toDrawing();
}
