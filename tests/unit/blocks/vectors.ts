import { readFileSync } from 'node:fs';
import { wellFrom } from '#games/blocks/well.ts';
import type { Cell, Grid } from '#games/engine/types.ts';

/** A piece in a well, as the vectors write it: only the bottom rows, and x before y. */
export interface Position {
  rows: string[];
  piece: Grid;
  x: number;
  y: number;
}

export interface Vector<Input, Output> {
  input: Input;
  expected: Output;
  as_published: Output;
  correct: Output;
}

export interface Clearing {
  rows: string[];
  clearedPerTick: number[];
  score: number;
}

const file = new URL('../../vectors/blocks.json', import.meta.url);
const { groups } = JSON.parse(readFileSync(file, 'utf8'));

export function vectors<Input, Output>(group: string): Vector<Input, Output>[] {
  return groups[group].cases;
}

export function wellOf({ rows }: { rows: string[] }): Grid {
  return wellFrom(rows.join('/'));
}

export function atOf({ x, y }: { x: number; y: number }): Cell {
  return { row: y, col: x };
}
