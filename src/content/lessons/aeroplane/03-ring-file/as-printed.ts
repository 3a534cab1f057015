import type { Point } from '#games/engine/types.ts';

/** What the article's loop makes of a file: a line for each y, and never an x. */
export function parseAsPrinted(lines: string[]): Point[] {
  return lines.slice(0, lines.length / 2).map((line) => ({ x: 0, y: Number(line) }));
}
