import type { Point } from '#games/engine/types.ts';
import { ALIGNS, KINDS, shapeAt, shapeCount, type Drawing, type KitShape } from '#kit/drawing.ts';
import { CLEAR, rowsOf, sizeOf, SPRITE_COLOURS } from '#kit/sprite.ts';

const MOST_SPRITES = 300;
const TRAIL_OPACITY = 0.3;
const sprites = new Map<string, HTMLCanvasElement>();

export const fontOf = (size: number): string => `${size}px sans-serif`;

/** The art at one pixel to a letter. */
function imageOf(art: string): HTMLCanvasElement {
  const known = sprites.get(art);
  if (known) return known;
  const rows = rowsOf(art);
  const image = Object.assign(document.createElement('canvas'), sizeOf(rows));
  const pen = image.getContext('2d');
  for (const [y, row] of rows.entries()) {
    for (const [x, letter] of [...row].entries()) {
      if (!pen || letter === CLEAR) continue;
      pen.fillStyle = SPRITE_COLOURS[letter];
      pen.fillRect(x, y, 1, 1);
    }
  }
  if (sprites.size >= MOST_SPRITES) sprites.clear();
  sprites.set(art, image);
  return image;
}

/** Tiles meet on whole numbers. Between the screen's pixels, each meeting would show as a seam. */
function paintRect(pen: CanvasRenderingContext2D, { x, y, a, b }: KitShape, zoom: Point): void {
  const isTile = Number.isInteger(x) && Number.isInteger(y) && a * zoom.x >= 1 && b * zoom.y >= 1;
  if (!isTile || !Number.isInteger(a) || !Number.isInteger(b)) return pen.fillRect(x, y, a, b);
  const [left, top] = [Math.round(x * zoom.x) / zoom.x, Math.round(y * zoom.y) / zoom.y];
  const [right, bottom] = [
    Math.round((x + a) * zoom.x) / zoom.x,
    Math.round((y + b) * zoom.y) / zoom.y,
  ];
  pen.fillRect(left, top, right - left, bottom - top);
}

function paintShape(pen: CanvasRenderingContext2D, shape: KitShape, zoom: Point): void {
  const { kind, x, y, a, b, c, colour, text } = shape;
  if (kind === KINDS.rect || kind === KINDS.background) return paintRect(pen, shape, zoom);
  if (kind === KINDS.circle && a > 0) {
    pen.beginPath();
    pen.arc(x, y, a, 0, 2 * Math.PI);
    pen.fill();
  } else if (kind === KINDS.line && c > 0) {
    pen.strokeStyle = colour;
    pen.lineWidth = c;
    pen.beginPath();
    pen.moveTo(x, y);
    pen.lineTo(a, b);
    pen.stroke();
  } else if (kind === KINDS.text && a > 0) {
    pen.font = fontOf(a);
    pen.textAlign = ALIGNS[b];
    pen.fillText(text, x, y);
  } else if (kind === KINDS.sprite && text.trim()) {
    const image = imageOf(text);
    pen.drawImage(image, x, y, image.width * a, image.height * a);
  }
}

/** Paints a program's frame over the whole canvas. A trail is faint, and has no paper under it. */
export function paintDrawing(canvas: HTMLCanvasElement, drawing: Drawing, isTrail = false): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.resetTransform();
  let colour = (pen.fillStyle = 'white');
  pen[isTrail ? 'clearRect' : 'fillRect'](0, 0, canvas.width, canvas.height);
  const zoom = { x: canvas.width / drawing.width, y: canvas.height / drawing.height };
  pen.scale(zoom.x, zoom.y);
  pen.globalAlpha = isTrail ? TRAIL_OPACITY : 1;
  pen.imageSmoothingEnabled = false;
  pen.textBaseline = 'top';
  pen.lineCap = 'round';
  for (let index = 0, count = shapeCount(drawing); index < count; index++) {
    const shape = shapeAt(drawing, index);
    // Setting a colour is slow, even to the same one.
    if (shape.colour !== colour) pen.fillStyle = colour = shape.colour;
    paintShape(pen, shape, zoom);
  }
}
