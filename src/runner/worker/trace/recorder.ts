import type { Outcome } from '../../protocol/program.ts';
import { TRACE_LIMITS } from '../../protocol/trace-limits.ts';
import type { Step, Touch, Trace } from '../../protocol/trace.ts';
import { Meter } from '../meter.ts';
import { arrayFields, cellCount, shorten, snapshot } from './snapshot.ts';

/** Where a variable was declared, its name, and a way to read it. */
type Variable = [position: number, name: string, read: () => unknown];

interface Scope {
  /** The position of the function that is running. */
  owner: number;
  variables: Variable[];
}

/** One `[…]` in the source. */
interface Site {
  id: number;
  owner: number;
  write: boolean;
  line: number;
  /** The columns that the index takes up in its line. */
  from: number;
  to: number;
}

interface Access extends Site {
  array: unknown;
  index: number;
}

/** The cells of `value` that the accesses reached. A row counts only if none of its cells did. */
function touchesIn(value: unknown, variable: number, accesses: Access[]): Touch[] {
  if (!Array.isArray(value)) return [];
  const rows = value.slice(0, TRACE_LIMITS.side);
  return accesses.flatMap(({ array, index, write }) => {
    if (array === value) {
      const reachedInside = accesses.some((other) => other.array === value[index]);
      return reachedInside && Array.isArray(value[index]) ? [] : [{ variable, at: [index], write }];
    }
    // One array may be several rows at once, and then each of them changes.
    return rows.flatMap((row, at) => (row === array ? [{ variable, at: [at, index], write }] : []));
  });
}

/** A Meter that also keeps a trace. compile-traced.ts writes the calls. */
export class Recorder extends Meter {
  recording = false;
  private trace: Trace = { steps: [], names: [], values: [], cut: false };
  private cells = 0;
  private latest: Scope | false = false;
  private accesses: Access[] = [];
  private readonly arrays = new Map<number, unknown>();
  private readonly places = new Map<string, number>();

  start(): void {
    this.trace = { steps: [], names: [], values: [], cut: false };
    this.cells = 0;
    this.latest = false;
    this.accesses = [];
    this.places.clear();
    this.recording = true;
  }

  finish(outcome: Outcome): Trace {
    const { trace } = this;
    const scope = this.recording && this.latest;
    if (outcome.ok) {
      const last = trace.steps.at(-1);
      const hasReturned =
        outcome.value !== undefined || (last?.kind === 'return' && last.line === outcome.line);
      if (!hasReturned) this.step('end', this.line, scope);
      this.safely(() => (trace.result = this.partsOf(-1, '', outcome.value)));
    }
    return this.stop(outcome.ok ? undefined : outcome.fault.line);
  }

  stop(faultLine?: number): Trace {
    if (faultLine) this.step('fault', faultLine, this.recording && this.latest);
    this.recording = false;
    this.arrays.clear();
    return this.trace;
  }

  array(array: unknown, site: number): unknown {
    if (this.recording) this.arrays.set(site, array);
    return array;
  }

  index(index: unknown, site: Site): unknown {
    if (this.recording && Number.isFinite(index) && this.accesses.length < TRACE_LIMITS.touches) {
      this.accesses.push({ ...site, array: this.arrays.get(site.id), index: index as number });
    }
    return index;
  }

  pass(value: unknown, kind: Step['kind'], line: number, scope: Scope | false): unknown {
    this.step(kind, line, scope, value);
    return value;
  }

  step(kind: Step['kind'], line: number, scope: Scope | false, value?: unknown): void {
    if (!scope) return;
    const { trace } = this;
    if (trace.steps.length >= TRACE_LIMITS.steps || this.cells > TRACE_LIMITS.cells) {
      trace.cut = true;
      this.recording = false;
      return;
    }
    // In `a[i] = helper()`, the write waits for its own line while the helper's lines go by.
    const accesses = this.accesses.filter(({ owner }) => owner === scope.owner);
    this.accesses = this.accesses.filter(({ owner }) => owner !== scope.owner);
    const indexes = accesses.filter((access) => access.line === line);
    const step: Step = {
      kind,
      line,
      indexes: indexes.map(({ from, to, index }) => ({ from, to, index })),
      variables: [],
      touches: [],
    };
    if (kind === 'if' || kind === 'loop') step.answer = Boolean(value);
    if (kind === 'return') this.safely(() => (step.result = this.placeOf(value)));
    for (const variable of scope.variables)
      this.safely(() => this.addVariable(step, variable, accesses));
    step.variables.splice(TRACE_LIMITS.variables);
    step.touches.splice(TRACE_LIMITS.touches);
    trace.steps.push(step);
    this.latest = scope;
  }

  private addVariable(step: Step, [position, name, read]: Variable, accesses: Access[]): void {
    const whole = read();
    if (typeof whole === 'function') return;
    const parts = this.partsOf(position, name, whole);
    const values = [whole, ...arrayFields(whole).map(([, field]) => field)];
    step.variables.push(...parts);
    step.touches.push(...parts.flatMap(([part], at) => touchesIn(values[at], part, accesses)));
  }

  /** The value itself, then each array that it holds. */
  private partsOf(position: number, name: string, whole: unknown): Step['variables'] {
    const fields = arrayFields(whole).map(([key, field]) => [`${name}.${key}`, field] as const);
    return [[name, whole] as const, ...fields].map(([label, value]) => [
      this.placeIn(this.trace.names, `${position} ${label}`, shorten(label)),
      this.placeOf(value),
    ]);
  }

  private placeOf(value: unknown): number {
    const { values } = this.trace;
    const shown = snapshot(value);
    const known = values.length;
    const place = this.placeIn(values, JSON.stringify(shown), shown);
    if (place === known) this.cells += cellCount(shown);
    return place;
  }

  private placeIn<Item>(table: Item[], key: string, item: Item): number {
    const place = this.places.get(key) ?? table.push(item) - 1;
    this.places.set(key, place);
    return place;
  }

  /** A variable may not exist yet, or be too strange to show. Neither may change the run. */
  private safely(look: () => void): void {
    try {
      look();
    } catch {
      // It is left out of the step.
    }
  }
}
