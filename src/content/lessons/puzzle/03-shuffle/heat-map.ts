import type { Words } from '#common/words.ts';
import { cellBox } from '#games/engine/draw-grid.ts';
import { centreOf, inset, rect, text } from '#games/engine/draw.ts';
import { cellsOf, emptyGrid } from '#games/engine/grid.ts';
import type { Picture, Shape } from '#games/engine/scene.ts';
import type { Grid, Point } from '#games/engine/types.ts';

/** counts[row][place]: how many of the deals put `tiles[row]` in that place. */
export function countPlaces(tiles: number[], deals: number[][], soFar?: Grid): Grid {
  const counts = soFar?.map((row) => [...row]) ?? emptyGrid(tiles.length, tiles.length);
  for (const deal of deals) {
    deal.slice(0, tiles.length).forEach((tile, place) => {
      const row = tiles.indexOf(tile);
      if (row !== -1) counts[row][place]++;
    });
  }
  return counts;
}

/** 1 for a count that is clearly too high, -1 for one clearly too low, and otherwise 0. */
export function leaning(count: number, fairCount: number): number {
  const excess = count - fairCount;
  return Math.abs(excess) > 4.2 * Math.sqrt(fairCount) + 2 ? Math.sign(excess) : 0;
}

interface Axes {
  across: Words;
  down: Words;
  columns: number[];
  /** Squares that cannot happen, and are left blank. */
  skip?(row: number, col: number): boolean;
}

const SIDE = 189;

/** A square for each count. Its size shows the count, and a sign shows a count beyond luck. */
export function heatMap(tiles: number[], counts: Grid, deals: number, axes?: Axes): Picture {
  const { across, down, columns, skip } = axes ?? {
    across: { en: 'lands at index', zh: '落在哪个下标' },
    down: { en: 'tile', zh: '方块' },
    columns: tiles.map((_, index) => index),
  };
  const layout = { x: 24, y: 38, size: SIDE / tiles.length };
  const fairCount = deals / tiles.length;
  const middle = (index: number): Point => centreOf(cellBox(layout, { row: index, col: index }));
  const squares = cellsOf(counts).flatMap(({ row, col, value }): Shape[] => {
    if (skip?.(row, col)) return [];
    const box = inset(cellBox(layout, { row, col }), 0.75);
    const lean = leaning(value, fairCount);
    const side = Math.min(1, deals ? (0.7 * value) / fairCount : 0) * box.width;
    const fill = lean > 0 ? 'red' : lean < 0 ? 'blue' : 'green';
    const shapes: Shape[] = [rect(box, { fill: lean < 0 ? 'blue-soft' : 'shade', radius: 3 })];
    const paint = { fill, radius: 3, opacity: lean < 0 ? 0.4 : 1 } as const;
    if (side > 0) shapes.push(rect(inset(box, (box.width - side) / 2), paint));
    if (lean === 0) return shapes;
    const style = {
      size: layout.size * 0.72,
      bold: true,
      fill: lean > 0 ? 'black' : 'ink',
    } as const;
    return [...shapes, text(lean > 0 ? '+' : '−', centreOf(box), style)];
  });
  const note = { size: 14, fill: 'muted' } as const;
  return {
    width: layout.x + SIDE + 1,
    height: layout.y + SIDE + 1,
    shapes: [
      text(across, { x: layout.x + SIDE / 2, y: 9 }, note),
      text(down, { x: 0, y: 28 }, { ...note, size: 12, align: 'left' }),
      ...columns.map((name, col) => text(String(name), { x: middle(col).x, y: 28 }, note)),
      ...tiles.map((tile, row) =>
        text(String(tile), { x: 12, y: middle(row).y }, { size: 14, bold: true }),
      ),
      ...squares,
    ],
  };
}
