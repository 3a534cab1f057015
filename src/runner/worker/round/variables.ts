import type { Value } from '../../protocol/trace.ts';
import { arrayFields, cellCount, snapshot } from '../trace/snapshot.ts';
import type { TopLevel } from './copy.ts';

const MOST_VARIABLES = 100;
/** This is done for every frame on show. Past so many cells, an array only gives its length. */
const MOST_CELLS = 3000;

/** The top-level variables as JSON, each with the arrays that it holds. */
export function describeVariables(topLevel: TopLevel): string {
  const shown: [string, Value][] = [];
  let cells = 0;

  function add(name: string, value: unknown): void {
    const hasNoRoom = Array.isArray(value) && cells > MOST_CELLS;
    const drawn: Value = hasNoRoom
      ? { kind: 'plain', text: `[… ${value.length}]` }
      : snapshot(value);
    cells += cellCount(drawn);
    shown.push([name, drawn]);
  }

  for (const [name, read] of Object.entries(topLevel)) {
    if (shown.length >= MOST_VARIABLES) break;
    try {
      const value = read?.();
      if (typeof value === 'function') continue;
      add(name, value);
      for (const [key, field] of arrayFields(value)) add(`${name}.${key}`, field);
    } catch {
      // The top level stopped before it made this one.
    }
  }
  return JSON.stringify(shown);
}
