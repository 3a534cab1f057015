import { clamp } from '#common/clamp.ts';
import type { Point } from '../../engine/types.ts';
import { BOARD_UNITS } from './geometry.ts';

/** One board unit on the screen. */
export const UNIT = 22;
const MARGIN = 5;
export const BOARD_SIDE = BOARD_UNITS * UNIT + 2 * MARGIN;

/** From board units to the screen. A point beyond the board is held at its edge. */
export function toScreen(point: Point): Point {
  const along = (units: number): number => MARGIN + clamp(units, 0, BOARD_UNITS) * UNIT;
  return { x: along(point.x), y: along(point.y) };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

/** In radians, clockwise from pointing right. */
export function headingOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function partWay(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function shifted(point: Point, across: number, down: number): Point {
  return { x: point.x + across, y: point.y + down };
}

/** A shape given about the origin, scaled, turned and put in its place. */
export function posed(outline: Point[], at: Point, scale: number, heading = 0): Point[] {
  const [cos, sin] = [Math.cos(heading) * scale, Math.sin(heading) * scale];
  return outline.map(({ x, y }) => shifted(at, x * cos - y * sin, x * sin + y * cos));
}
