import { paletteFor, type Colour, type Theme } from '#common/palette.ts';
import { say, type Language } from '#common/words.ts';
import type { Picture, Rect, Shape, Text } from '#games/engine/scene.ts';
import { areaOf, changedAreas, overlap, type Area } from './changes.ts';
import { FONTS } from './fonts.ts';

const PALETTES = { light: paletteFor('light'), dark: paletteFor('dark') };
/** How many pixels smoothing may reach past a shape. */
const SOFT_EDGE = 2;

interface Look {
  theme: Theme;
  language: Language;
}

function traceRect(pen: CanvasRenderingContext2D, shape: Rect): void {
  const [width, height] = [Math.max(0, shape.width), Math.max(0, shape.height)];
  const radius = Math.max(0, Math.min(shape.radius ?? 0, width / 2, height / 2));
  if (!shape.angle) return pen.roundRect(shape.x, shape.y, width, height, radius);
  pen.save();
  pen.translate(shape.x + width / 2, shape.y + height / 2);
  pen.rotate((shape.angle * Math.PI) / 180);
  pen.roundRect(-width / 2, -height / 2, width, height, radius);
  pen.restore();
}

function trace(pen: CanvasRenderingContext2D, shape: Exclude<Shape, Text>): void {
  pen.beginPath();
  if (shape.kind === 'rect') return traceRect(pen, shape);
  if (shape.kind === 'circle') {
    return pen.arc(shape.x, shape.y, Math.max(0, shape.radius), 0, 2 * Math.PI);
  }
  for (const { x, y } of shape.points) pen.lineTo(x, y);
  if (shape.closed) pen.closePath();
}

function paintShapes(
  pen: CanvasRenderingContext2D,
  shapes: Shape[],
  { theme, language }: Look,
): void {
  const css = (colour: Colour): string => PALETTES[theme][colour] ?? colour;
  pen.lineCap = pen.lineJoin = 'round';
  let font = '';
  for (const shape of shapes) {
    pen.globalAlpha = Math.max(0, Math.min(1, shape.opacity ?? 1));
    if (shape.kind === 'text') {
      const wanted = `${shape.bold ? 700 : 400} ${shape.size}px ${shape.mono ? FONTS.mono : FONTS.sans}`;
      // Setting a font is slow, even to the same one.
      if (wanted !== font) pen.font = font = wanted;
      pen.textAlign = shape.align ?? 'center';
      pen.fillStyle = css(shape.fill ?? 'ink');
      pen.fillText(say(shape.text, language), shape.x, shape.y + shape.size * 0.35);
      continue;
    }
    trace(pen, shape);
    if (shape.fill) {
      pen.fillStyle = css(shape.fill);
      pen.fill();
    }
    if (shape.stroke) {
      pen.strokeStyle = css(shape.stroke);
      pen.lineWidth = shape.lineWidth ?? 1;
      pen.setLineDash(shape.dash ? [shape.dash] : []);
      pen.stroke();
    }
  }
}

/**
 * Paints a picture as large as fits, in the middle of the canvas. Given the one that is there
 * already, it paints only what differs: without a graphics card, painting is most of a frame's work.
 */
export function paintCanvas(
  canvas: HTMLCanvasElement,
  picture: Picture,
  look: Look,
  there?: Picture,
): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const { width, height, shapes } = picture;
  const isUpdate = there?.width === width && there.height === height;
  const whole = { left: 0, top: 0, right: width, bottom: height };
  const { scale, left, top } = fit(picture, canvas.width, canvas.height);
  const inPixels = (area: Area): Area => ({
    left: Math.round(Math.max(area.left * scale - SOFT_EDGE, 0)),
    top: Math.round(Math.max(area.top * scale - SOFT_EDGE, 0)),
    right: Math.round(Math.min(area.right * scale + SOFT_EDGE, width * scale)),
    bottom: Math.round(Math.min(area.bottom * scale + SOFT_EDGE, height * scale)),
  });

  if (!isUpdate) pen.clearRect(0, 0, canvas.width, canvas.height);
  for (const area of isUpdate ? changedAreas(there.shapes, shapes) : [whole]) {
    // Whole pixels leave no seam.
    const box = inPixels(area);
    if (box.right <= box.left || box.bottom <= box.top) continue;
    const sides = [box.left, box.top, box.right - box.left, box.bottom - box.top] as const;
    pen.save();
    pen.translate(Math.round(left), Math.round(top));
    pen.clearRect(...sides);
    pen.beginPath();
    pen.rect(...sides);
    pen.clip();
    pen.scale(scale, scale);
    paintShapes(
      pen,
      shapes.filter((shape) => overlap(box, inPixels(areaOf(shape)))),
      look,
    );
    pen.restore();
  }
}

/** Where a picture sits when it is centred in a box. */
export function fit(
  picture: Picture,
  width: number,
  height: number,
): { scale: number; left: number; top: number } {
  const scale = Math.min(width / picture.width, height / picture.height);
  return {
    scale,
    left: (width - picture.width * scale) / 2,
    top: (height - picture.height * scale) / 2,
  };
}
