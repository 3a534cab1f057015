import { FIELDS, KINDS, STAGE_SIZE, STRIDE, type Drawing } from '#kit/drawing.ts';
import { KIT_LIMITS } from '#kit/limits.ts';
import { OverLimit } from './over-limit.ts';

/** A full backdrop may lie hidden under a full frame. */
const ROOM = 2 * (KIT_LIMITS.shapes + 1);

/** Notes what a program draws. Every frame of a replay comes through here, so it builds no objects. */
export class Sketchpad {
  width = STAGE_SIZE.width;
  height = STAGE_SIZE.height;
  private readonly numbers = new Float32Array(ROOM * STRIDE);
  private readonly colours: string[] = [];
  private readonly texts: string[] = [];
  /** How many shapes every frame starts from. */
  private backdrop = 0;
  /** The shapes on show run from `first` up to `end`. */
  private first = 0;
  private end = 0;

  reset(): void {
    Object.assign(this, STAGE_SIZE);
    this.backdrop = this.first = this.end = 0;
  }

  /** Hides all that is on the stage. The backdrop is there again in the next frame. */
  wipe(): void {
    this.first = this.end = this.backdrop;
  }

  keepAsBackdrop(): void {
    this.backdrop = this.end;
  }

  returnToBackdrop(): void {
    this.first = 0;
    this.end = this.backdrop;
  }

  /** The numbers are as `FIELDS` describes them. */
  add(
    kind: number,
    line: number,
    colour: string,
    x: number,
    y: number,
    a: number,
    b = 0,
    c = 0,
    text = '',
  ): void {
    const { numbers, end, first } = this;
    if (end - first >= KIT_LIMITS.shapes) {
      const free = numbers[first * STRIDE + FIELDS.kind] === KINDS.background ? 1 : 0;
      if (end - first >= KIT_LIMITS.shapes + free) throw new OverLimit('shapes');
    }
    const at = end * STRIDE;
    numbers[at + FIELDS.kind] = kind;
    numbers[at + FIELDS.line] = line;
    numbers[at + FIELDS.x] = x;
    numbers[at + FIELDS.y] = y;
    numbers[at + FIELDS.a] = a;
    numbers[at + FIELDS.b] = b;
    numbers[at + FIELDS.c] = c;
    this.colours[end] = colour;
    this.texts[end] = text;
    this.end++;
  }

  toDrawing(): Drawing {
    const { width, height, first, end } = this;
    const shapes = this.numbers.slice(first * STRIDE, end * STRIDE);
    const places = new Map<string, number>();
    const placeOf = (text: string): number =>
      places.get(text) ?? places.set(text, places.size).size - 1;
    for (let index = first; index < end; index++) {
      const at = (index - first) * STRIDE;
      shapes[at + FIELDS.colour] = placeOf(this.colours[index]);
      shapes[at + FIELDS.text] = placeOf(this.texts[index]);
    }
    return { width, height, shapes, strings: [...places.keys()] };
  }
}
