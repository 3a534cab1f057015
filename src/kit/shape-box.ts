import { KINDS, type KitShape } from './drawing.ts';
import { rowsOf, sizeOf } from './sprite.ts';

type Box = Record<'x' | 'y' | 'width' | 'height', number>;

/** How wide some text is, at that size. */
export type Measure = (text: string, size: number) => number;

function span(x1: number, y1: number, x2: number, y2: number): Box {
  const [x, y] = [Math.min(x1, x2), Math.min(y1, y2)];
  return { x, y, width: Math.abs(x2 - x1), height: Math.abs(y2 - y1) };
}

export function boxOf({ kind, x, y, a, b, text }: KitShape, measure: Measure): Box {
  if (kind === KINDS.circle) return span(x - a, y - a, x + a, y + a);
  if (kind === KINDS.line) return span(x, y, a, b);
  if (kind === KINDS.text) {
    const width = measure(text, a);
    return { x: x - (b * width) / 2, y, width, height: a };
  }
  if (kind !== KINDS.sprite) return span(x, y, x + a, y + b);
  const { width, height } = sizeOf(rowsOf(text));
  return span(x, y, x + width * a, y + height * a);
}
