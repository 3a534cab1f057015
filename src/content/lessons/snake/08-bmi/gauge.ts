import { circle, line, polygon, text } from '#games/engine/draw.ts';
import type { Shape } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';
import { onCircle } from '../shared/wheel.ts';
import { BANDS, CUTS, type Band } from './bands.ts';

const CENTRE = { x: 200, y: 200 };
const [LOWEST, HIGHEST, SLICE] = [13, 35, 0.5];

/** A place on the dial. A reading beyond either end rests on that end. */
function at(bmi: number, radius: number): Point {
  const share = (Math.max(LOWEST, Math.min(bmi, HIGHEST)) - LOWEST) / (HIGHEST - LOWEST);
  return onCircle(CENTRE, radius, share * 180 - 90);
}

/** The rim, painted slice by slice in the band that `bandAt` gives, with a bar at each change. */
function drawRim(bandAt: (bmi: number) => Band): Shape[] {
  const count = (HIGHEST - LOWEST) / SLICE;
  const starts = Array.from({ length: count }, (_, index) => LOWEST + index * SLICE);
  const bands = starts.map((from) => bandAt(from + SLICE / 2));
  const slices = starts.map((from, index) => {
    const { hue } = BANDS[bands[index]];
    const corners = [at(from, 120), at(from, 160), at(from + SLICE, 160), at(from + SLICE, 120)];
    return polygon(corners, { fill: hue, stroke: hue });
  });
  const bars = starts
    .filter((_, index) => index > 0 && bands[index] !== bands[index - 1])
    .map((from) => line([at(from, 121), at(from, 159)], { stroke: 'black', lineWidth: 2.5 }));
  return [...slices, ...bars];
}

function drawCuts(cuts: number[], from: number, to: number, labelAt: number): Shape[] {
  return cuts.flatMap((cut) => [
    line([at(cut, from), at(cut, to)], { stroke: 'ink', lineWidth: 2 }),
    text(String(cut), at(cut, labelAt), { size: 16, bold: true }),
  ]);
}

export function drawGauge(needle: number, bandAt: (bmi: number) => Band): Shape[] {
  const note = { size: 14, fill: 'muted' } as const;
  return [
    ...drawRim(bandAt),
    ...drawCuts(CUTS.china, 162, 170, 186),
    ...drawCuts(CUTS.who, 110, 118, 94),
    text(
      { en: 'Outside: China', zh: '外圈：中国标准' },
      { x: 4, y: 12 },
      { ...note, align: 'left' },
    ),
    text(
      { en: 'Inside: WHO', zh: '内圈：世卫组织' },
      { x: 396, y: 12 },
      { ...note, align: 'right' },
    ),
    line([CENTRE, at(needle, 140)], { stroke: 'card', lineWidth: 8 }),
    line([CENTRE, at(needle, 140)], { stroke: 'ink', lineWidth: 4 }),
    circle(CENTRE, 11, { fill: 'ink' }),
    circle(CENTRE, 4, { fill: 'card' }),
  ];
}
