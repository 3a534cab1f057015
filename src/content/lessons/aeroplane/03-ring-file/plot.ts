import { clamp } from '#common/clamp.ts';
import { BOARD_UNITS } from '#games/aeroplane/coordinates/geometry.ts';
import { ownerOf } from '#games/aeroplane/match/positions.ts';
import { TEAMS } from '#games/aeroplane/output/teams.ts';
import { circle, line, rect, text } from '#games/engine/draw.ts';
import type { Picture } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';

const SCALE = 12;
const EDGE = 24;
export const PLOT_SIDE = EDGE + BOARD_UNITS * SCALE + 10;

export function toPlot({ x, y }: Point): Point {
  const along = (units: number): number => EDGE + clamp(units, 0, BOARD_UNITS) * SCALE;
  return { x: along(x), y: along(y) };
}

/** The nearest half unit. */
export function fromPlot({ x, y }: Point): Point {
  const along = (at: number): number => Math.round(((at - EDGE) / SCALE) * 2) / 2;
  return { x: clamp(along(x), 0, BOARD_UNITS), y: clamp(along(y), 0, BOARD_UNITS) };
}

/** Ring squares as dots on graph paper. */
export function plotPicture(ring: Point[]): Picture {
  const side = BOARD_UNITS * SCALE;
  const style = { size: 13, fill: 'muted', mono: true } as const;
  const axes = [0, 5, 10, 15].flatMap((at) => [
    line([toPlot({ x: at, y: 0 }), toPlot({ x: at, y: BOARD_UNITS })], { stroke: 'line' }),
    line([toPlot({ x: 0, y: at }), toPlot({ x: BOARD_UNITS, y: at })], { stroke: 'line' }),
    text(String(at), { x: EDGE + at * SCALE, y: 10 }, style),
    text(String(at), { x: 9, y: EDGE + at * SCALE }, style),
  ]);
  const points = ring.slice(0, 104).map(toPlot);
  const dots = points.map((at, square) => {
    const { hue } = TEAMS[ownerOf(square)];
    return circle(at, 5, { fill: hue, stroke: `${hue}-deep` });
  });
  return {
    width: PLOT_SIDE,
    height: PLOT_SIDE,
    shapes: [
      rect({ x: EDGE, y: EDGE, width: side, height: side }, { fill: 'shade' }),
      ...axes,
      text('x', { x: EDGE + side, y: 10 }, { ...style, bold: true }),
      text('y', { x: 9, y: EDGE + side }, { ...style, bold: true }),
      ...(points.length > 1 ? [line(points, { stroke: 'grey', lineWidth: 2 })] : []),
      ...dots,
    ],
  };
}
