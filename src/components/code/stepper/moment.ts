import type { Step, Touch, Trace, Value } from '#runner/protocol/trace.ts';

/** A variable as the stepper shows it at one step. */
export interface Shown {
  id: number;
  name: string;
  value: Value;
  /** What it held when it was last seen, if that was something else. */
  before?: Value;
  /** Whether this step made it or changed it. */
  changed: boolean;
  touches: Touch[];
  /** The cells that earlier steps read or wrote, as 'index' or 'row,col'. */
  visited: Set<string>;
  /** Whether the call returned this array. */
  isResult?: boolean;
}

function valueIn(step: Step | undefined, id: number): number | undefined {
  return step?.variables.find(([name]) => name === id)?.[1];
}

export function variablesAt({ steps, names, values }: Trace, at: number): Shown[] {
  const step = steps[at];
  const earlier = steps.slice(0, at).reverse();
  const earlierTouches = earlier.flatMap(({ touches }) => touches);
  return step.variables.map(([id, place]) => {
    // While a helper runs, the caller's variables are out of sight, and have not changed.
    const lastSeen = earlier.findIndex((other) => valueIn(other, id) !== undefined);
    const old = valueIn(earlier[lastSeen], id);
    const changed = at > 0 && old !== place;
    const isOwn = ({ variable }: Touch): boolean => variable === id;
    return {
      id,
      name: names[id],
      value: values[place],
      before: changed && lastSeen === 0 && old !== undefined ? values[old] : undefined,
      changed,
      touches: step.touches.filter(isOwn),
      visited: new Set(earlierTouches.filter(isOwn).map((touch) => touch.at.join())),
    };
  });
}

/** Marks the arrays that `line` returned, and adds those that have no variable. */
export function withResult(variables: Shown[], trace: Trace, line: string): Shown[] {
  const words = line.split(/[^\p{L}\d_$]+/u);
  const shown = variables.map((variable) => ({ ...variable }));
  for (const [id, place] of trace.result ?? []) {
    const value = trace.values[place];
    if (value.kind === 'plain') continue;
    const named = shown.find(
      (array) => array.value === value && words.includes(array.name.split('.')[0]),
    );
    const name = `return${trace.names[id]}`;
    if (named) named.isResult = true;
    else
      shown.push({
        id,
        name,
        value,
        changed: false,
        touches: [],
        visited: new Set(),
        isResult: true,
      });
  }
  return shown;
}

/** The line with each index replaced by its value, or undefined if that changes nothing. */
export function fillIn(line: string, { indexes }: Step): string | undefined {
  let filled = '';
  let at = 0;
  // In `a[b[i]]` the outer index comes first and covers the inner one.
  for (const { from, to, index } of [...indexes].sort((a, b) => a.from - b.from || b.to - a.to)) {
    if (from < at || to > line.length) continue;
    filled += line.slice(at, from) + String(index);
    at = to;
  }
  filled += line.slice(at);
  return filled === line ? undefined : filled.trim();
}

export function rowsOf(value: Value | undefined): string[][] {
  if (value?.kind === 'grid') return value.rows;
  return value?.kind === 'list' ? [value.items] : [];
}

/** Whether the touch lies where the array has no cell. A part that was not kept is not outside. */
export function isOutside(value: Value, [first, second]: number[]): boolean {
  const fits = (index: number, length: number): boolean =>
    Number.isInteger(index) && index >= 0 && index < length;
  if (value.kind !== 'grid') return value.kind === 'list' && !fits(first, value.length);
  if (value.partial) return false;
  if (!fits(first, value.rows.length)) return true;
  return second !== undefined && !fits(second, value.rows[first].length);
}
