import { MAX_SPRITE_SIDE } from './limits.ts';

export const CLEAR = '.';

/** Each letter of a sprite's art. Stored games depend on them. */
export const SPRITE_COLOURS: Record<string, string> = {
  k: 'black',
  e: 'grey',
  w: 'white',
  r: 'red',
  o: 'orange',
  y: 'gold',
  g: 'limegreen',
  c: 'cyan',
  b: 'royalblue',
  p: 'purple',
  m: 'hotpink',
  n: 'saddlebrown',
};

const ROW = new RegExp(`^[${CLEAR}${Object.keys(SPRITE_COLOURS).join('')}]+$`);

/** Indentation and empty lines are no part of the picture. */
export function rowsOf(art: string): string[] {
  return art.split(/\s+/).filter(Boolean);
}

export function isArt(value: unknown): value is string {
  if (typeof value !== 'string') return false;
  const rows = rowsOf(value);
  const fits = (row: string): boolean => row.length <= MAX_SPRITE_SIDE && ROW.test(row);
  return rows.length > 0 && rows.length <= MAX_SPRITE_SIDE && rows.every(fits);
}

export function sizeOf(rows: string[]): { width: number; height: number } {
  return { width: Math.max(0, ...rows.map((row) => row.length)), height: rows.length };
}
