import { describe, expect, test, vi } from 'vitest';
import { compile } from '#runner/compiler/compile.ts';
import { STEP_LIMIT } from '#common/limits.ts';
import { inRotate, loadSource, run, TASK } from './run.ts';

describe('every way of writing the function counts', () => {
  test.for([
    'function rotate() { return 7 }',
    'export function rotate(piece: Grid, spare?: number): number { return 7; }',
    'const rotate = (piece?) => 7',
    'export const rotate: (piece: Grid) => number = function () { return 7; };',
    'let rotate; rotate = () => 7;',
    'export default function (piece: Grid) { return 7; }',
    'export default function turn() { return 7; }',
    'export default (): number => 7',
    'function turn() { return 7; } export default turn;',
    'function turn() { return 7; } export { turn as rotate };',
    'function canMove() { return 7; } const Math = canMove, console = Math; const rotate = console;',
    'import type { Grid } from "./types"; export type A = 1; interface B { a: A } const rotate = () => 7;',
    'declare const x: 1; function rotate(a: 1): 7; function rotate(this: void, a: any) { return 7; }',
    'const rotate = <T,>(a: T):\n number => (<number>(3 as const))! + ((4) satisfies number);',
    'const rotate = (p: Grid) => { let n!: number; (n as number) = 6; p[0]![0]! += n; return p[0][0]; };',
    'const is = (a: unknown): a is 7 => a === 7; const rotate = () => new Array<number>(1).fill(7).find<7>(is);',
    `abstract class A<T> { abstract a: T; abstract b(): void; protected c?: number; static readonly d = 3 }
     class B extends A<1> implements C, D { private e!: 1; [k: string]: any; public override f?<U>(): number { return A.d + 4 } }
     const rotate = () => new B().f!();`,
    'const $0_ = 3, \\u{24}1_v = 4; const rotate = () => $0_ + $1_v; // no line break after this',
    '\ufeffconst 七 = 7;\r\nconst rotate = () /* => */ => /* => */ 七;',
  ])('%s', (source) => {
    expect(run(source)).toMatchObject({ ok: true, value: 7 });
  });
});

describe('the guard', () => {
  test('allows exactly the limit, on every call', () => {
    const loaded = loadSource('function rotate(n) { for (let i = 0; i < n; i++) {} }');
    expect(loaded.call([STEP_LIMIT - 1])).toMatchObject({ ok: true, steps: STEP_LIMIT });
    expect(loaded.call([STEP_LIMIT])).toMatchObject({ ok: false, steps: STEP_LIMIT });
    expect(loaded.call([1_000_000])).toMatchObject({ ok: true, steps: 1_000_001 });
  });

  // prettier-ignore
  test.for<[string, number, string[]]>([
    ['an outer loop', 2, ['for (;;) {', 'for (let i = 0; i < 1e6; i++) {}', '}']],
    ['an inner loop', 3, ['for (let i = 0; i < 3; i++) {', 'while (i === 2) {}', '}']],
    ['an outer loop whose inner one grows', 2, ['for (let n = 0; ; n++)', 'for (let i = 0; i < n; i++);']],
    ['a loop that calls a helper', 3, ['const help = () => { for (const row of piece); };', 'do help(); while (true);']],
    ['a labelled loop', 2, ['again: while (true) {', 'for (;;) continue again;', '}']],
    ['a loop that catches', 2, ['while (true) {', 'try { for (let i = 0; i < 9; i++); } catch {}', '}']],
    ['a caught loop', 2, ['try { while (true); } catch (error) { return 1; }']],
    ['a loop before finally', 2, ['try { while (true); }', 'finally { return 1; }']],
    ['a loop in a promise', 2, ['new Promise(() => { while (true); }).catch(String);', 'return 1;']],
    ['a loop in a generator', 3, ['function* all() {', 'while (true) yield 1; }', 'new Set(all());']],
    ['a loop that guesses at the counter', 2, ['while (true) { const $0_ = { left: 9 }; $0_.left = 9; }']],
  ])('names the line of %s', ([, line, lines]) => {
    expect(run(inRotate(...lines))).toMatchObject({ fault: { kind: 'endless-loop', line } });
  });

  test('stops a call whose steps are few but slow', ({ onTestFinished }) => {
    let now = 0;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 1000));
    onTestFinished(() => clock.mockRestore());
    const outcome = run(inRotate('while (true) {', 'for (const row of piece);', '}'));
    expect(outcome).toMatchObject({ fault: { kind: 'endless-loop', line: 2 } });
    expect(outcome.steps).toBeLessThan(10_000);
  });

  test('watches the top level, and every call then gives that fault', () => {
    const loaded = loadSource(`\nwhile (true) {}\n${inRotate()}`);
    expect(loaded.fault).toMatchObject({ kind: 'endless-loop', line: 2 });
    expect(loaded.call([])).toMatchObject({ fault: loaded.fault });
  });

  test.for([
    'return rotate(piece);',
    'try { return rotate(piece); } catch { return rotate(piece); }',
    'try { return rotate(piece); } catch { return 1; }',
    'const both = (n) => n && both(n - 1) + both(n - 1); return both(99);',
  ])('calls %s endless recursion', (line) => {
    expect(run(inRotate(line))).toMatchObject({ fault: { kind: 'endless-recursion', line: 2 } });
  });

  test('is out of reach of eval and arguments', () => {
    expect(compile('(eval as any)("$0_.left = 1")', TASK)).toMatchObject({ ok: false });
    expect(run('const n = arguments.length; const rotate = () => n;')).toMatchObject({ value: 0 });
  });

  test("leaves the reader's own errors for them to catch", () => {
    expect(run(inRotate('try { null.a; } catch { return 7; }'))).toMatchObject({ value: 7 });
  });

  test('survives a thrown value that has no text', () => {
    expect(run(inRotate('throw Object.create(null);'))).toMatchObject({ fault: { kind: 'throw' } });
  });
});

describe('lines', () => {
  test.for<[number, string[]]>([
    [5, ['function help() {', 'return null;', '}', 'help().a;']],
    [3, ['function help() {', 'return null.a;', '}', 'help();']],
    [2, ['for (let i = 0; piece[i].length; i++) {', 'piece[i].pop;', '}']],
    [3, ['if (!piece) return;', 'else if (null.a) return;']],
    [2, ['try { null.a; }', 'finally { piece.pop(); }']],
  ])('an error on line %s', ([line, lines]) => {
    expect(run(inRotate(...lines))).toMatchObject({ fault: { kind: 'throw', line } });
  });

  test('a result has the line of its return', () => {
    expect(run(inRotate('return piece.map((row) => {', 'return row;', '});'))).toMatchObject({
      line: 2,
    });
  });
});

test('console, Math.random and given functions come from the surroundings', () => {
  const logged: unknown[] = [];
  const source = inRotate('', 'console.log(Math.random(), Math.max(1, 2), canMove());');
  loadSource(source, { random: () => 0.25, log: (...entry) => logged.push(entry) }).call([]);
  expect(logged).toEqual([[[0.25, 2, true], 3]]);
});

test('clues are few, and growing an array is not one', () => {
  const outcome = run(inRotate('piece[3] = [];', 'for (let i = 0; i < 99; i++) piece[i];'));
  expect(outcome.ok && outcome.clues.map((clue) => 'index' in clue && clue.index)).toEqual([
    4, 5, 6, 98,
  ]);
});
