import type { Label } from '#common/words.ts';
import { line, rect, text } from '#games/engine/draw.ts';
import type { Picture, Shape } from '#games/engine/scene.ts';
import type { Point } from '#games/engine/types.ts';
import { withCommas } from '#games/puzzle/status.ts';
import { leaning } from './heat-map.ts';

const PLOT = { x: 4, y: 22, width: 250, height: 110 };
const MOST_NAMED = 6;

/** A bar for each count, and a dashed line where a fair shuffle would bring them all. */
export function barChart(bars: { name: Label; count: number }[], fairCount: number): Picture {
  const tallest = Math.max(fairCount, ...bars.map((bar) => bar.count));
  const floor = PLOT.y + PLOT.height;
  const top = (count: number): number => floor - (count / tallest) * PLOT.height;
  const pitch = PLOT.width / bars.length;
  const width = Math.min(pitch * 0.8, 70);
  const shapes = bars.flatMap(({ name, count }, index): Shape[] => {
    const x = PLOT.x + pitch * (index + 0.5);
    const fill = (['blue', 'green', 'red'] as const)[leaning(count, fairCount) + 1];
    const box = { x: x - width / 2, y: top(count), width, height: floor - top(count) };
    const bar = rect(box, { fill, radius: 3 });
    if (bars.length > MOST_NAMED) return [bar];
    return [
      bar,
      text(withCommas(count), { x, y: top(count) - 11 }, { size: 15, bold: true }),
      text(name, { x, y: floor + 13 }, { size: 14, fill: 'muted' }),
    ];
  });
  const level = (y: number): Point[] => [PLOT.x, PLOT.x + PLOT.width].map((x) => ({ x, y }));
  const y = top(fairCount);
  return {
    width: 296,
    height: floor + 24,
    shapes: [
      ...shapes,
      line(level(floor), { stroke: 'muted' }),
      line(level(y), { stroke: 'ink', lineWidth: 1.5, dash: 5 }),
      text({ en: 'fair', zh: '公平' }, { x: 260, y }, { size: 14, align: 'left' }),
    ],
  };
}
