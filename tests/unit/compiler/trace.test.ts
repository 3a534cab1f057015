import * as v from 'valibot';
import { expect, test } from 'vitest';
import { fillIn, isOutside, variablesAt } from '#components/code/stepper/moment.ts';
import { compileTraced } from '#runner/compiler/trace/compile-traced.ts';
import { TRACE_LIMITS } from '#runner/protocol/trace-limits.ts';
import { traceSchema, type Trace } from '#runner/protocol/trace.ts';
import { loadTraced } from '#runner/worker/trace/record.ts';
import { ROTATE } from './mistakes.ts';
import { inRotate, programOf, stick, surroundings, TASK } from './run.ts';

function traceOf(source: string, argument: unknown = stick()): Trace {
  const loaded = loadTraced(programOf(compileTraced(source, TASK)), surroundings());
  loaded.call([structuredClone(argument)]);
  return v.parse(traceSchema, loaded.trace([argument]).trace);
}

function shown(trace: Trace, at: number): Record<string, ReturnType<typeof variablesAt>[number]> {
  return Object.fromEntries(variablesAt(trace, at).map((variable) => [variable.name, variable]));
}

test('rotate is recorded line by line', () => {
  const row = [7, 8, 9, 8, 9, 8, 9, 8];
  const { steps, cut } = traceOf(ROTATE);
  expect(steps.map(({ line }) => line)).toEqual([1, 2, ...row, ...row, ...row, 7, 12]);
  expect(cut).toBe(false);
});

test('a step shows the cell read, the cell written and what changed', () => {
  const trace = traceOf(ROTATE);
  const { piece, turned, col } = shown(trace, 6);
  expect(piece).toMatchObject({ changed: false, touches: [{ at: [0, 1], write: false }] });
  expect(turned).toMatchObject({ changed: true, touches: [{ at: [1, 0], write: true }] });
  expect([...turned.visited]).toEqual(['2,0']);
  expect(col).toMatchObject({ changed: false, value: { text: '1' } });
  expect(shown(trace, 5).col).toMatchObject({ changed: true, before: { text: '0' } });
  expect(fillIn(ROTATE.split('\n')[8], trace.steps[6])).toBe('turned[1][0] = piece[0][1];');
});

test('a write that waits for a helper stays with its own line', () => {
  const trace = traceOf(`const one = () => { return 1; };\n${inRotate('piece[2][2] = one();')}`);
  expect(trace.steps.map(({ kind, touches }) => [kind, touches.length])).toEqual([
    ['call', 0],
    ['call', 0],
    ['return', 0],
    ['do', 1],
    ['end', 0],
  ]);
});

test('a fault is the last step, with the index that was not there', () => {
  const trace = traceOf(inRotate('const row = 3;', 'return piece[row][0];'));
  expect(trace.steps.at(-1)).toMatchObject({ kind: 'fault', line: 3 });
  const { value, touches } = shown(trace, 2).piece;
  expect(isOutside(value, touches[0].at)).toBe(true);
  expect(trace.result).toBeUndefined();
});

test('arrays inside a record are drawn, and lit', () => {
  const trace = traceOf(inRotate('piece.grid[0][2] = 5;', 'return piece;'), {
    grid: stick(),
    n: 1,
  });
  expect(shown(trace, 1)).toMatchObject({
    piece: { value: { text: '{ grid: […], n: 1 }' } },
    'piece.grid': { touches: [{ at: [0, 2], write: true }] },
  });
  expect(trace.result?.map(([name]) => trace.names[name])).toEqual(['', '.grid']);
});

test("a pass over Snake's whole grid fits", () => {
  const grid = Array.from({ length: 17 }, () => Array(27).fill(0));
  const trace = traceOf(
    inRotate('for (const row of piece) for (let c = 0; c < 27; c++) if (!row[c]) row[c]++;'),
    grid,
  );
  expect(trace.cut).toBe(false);
  expect(trace.values.filter(({ kind }) => kind === 'grid')).toHaveLength(17 * 27 + 1);
});

test('a long trace is cut, and the call still ends', () => {
  const trace = traceOf(inRotate('let n = 0;', 'while (n < 1e5) n++;', 'return n;'));
  expect(trace).toMatchObject({ cut: true, steps: { length: TRACE_LIMITS.steps } });
  expect(trace.values[trace.result![0][1]]).toMatchObject({ text: '100000' });
});

test('awkward values are shown without running any code', () => {
  const trace = traceOf(
    inRotate(
      'let runs = 0;',
      'const loop = [1]; loop.push(loop);',
      "const rest = [new Array(1e9), { get a() { runs++; } }, new Map([[1, 2]]), Symbol(), 'x'.repeat(999)];",
      'return runs;',
    ),
  );
  expect(trace.values[trace.result![0][1]]).toMatchObject({ text: '0' });
});

test('the schema refuses a trace that points outside itself', () => {
  expect(v.is(traceSchema, { ...traceOf(ROTATE), values: [] })).toBe(false);
});
