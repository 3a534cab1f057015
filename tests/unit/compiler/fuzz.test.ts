import * as v from 'valibot';
import { expect, test } from 'vitest';
import { pick, randomIndex, seededRandom, type Random } from '#games/engine/random.ts';
import { findStrayCharacters, mendStrayCharacters } from '#runner/compiler/compile/punctuation.ts';
import { compile } from '#runner/compiler/compile.ts';
import { parse } from '#runner/compiler/compile/parse.ts';
import type { Parse } from '#runner/compiler/compile/parsed.ts';
import { quickParse } from '#runner/compiler/compile/quick-parse.ts';
import { tryCompile } from '#runner/compiler/compile/try-compile.ts';
import { explainFault } from '#runner/compiler/explain/explain-fault.ts';
import { findLikelyBugs } from '#runner/compiler/explain/lint/likely-bugs.ts';
import { compileTraced } from '#runner/compiler/trace/compile-traced.ts';
import type { Outcome } from '#runner/protocol/program.ts';
import { traceSchema } from '#runner/protocol/trace.ts';
import { load } from '#runner/worker/load.ts';
import { loadTraced } from '#runner/worker/trace/record.ts';
import { ROTATE, SUSPECT, WILL_FAIL } from './mistakes.ts';
import { randomProgram } from './programs.ts';
import { programOf, run, stick, surroundings, TASK } from './run.ts';

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 300);

function plainResult(source: string): unknown {
  const rotate = new Function(`'use strict';${source};return rotate`)();
  try {
    return rotate(stick());
  } catch (error) {
    return (error as Error).name;
  }
}

function resultOf(outcome: Outcome): unknown {
  return outcome.ok ? outcome.value : 'name' in outcome.fault && outcome.fault.name;
}

test('guarded and traced code give the same results as plain code', () => {
  let finished = 0;
  for (let seed = 0; seed < ROUNDS; seed++) {
    const { typed, plain } = randomProgram(seededRandom(seed));
    const expected = plainResult(plain);
    if (Array.isArray(expected)) finished++;
    const guarded = run(typed);
    expect(resultOf(guarded), typed).toEqual(expected);

    const traced = loadTraced(programOf(compileTraced(typed, TASK)), surroundings());
    const { outcome, trace } = traced.trace([stick()]);
    expect(resultOf(outcome), typed).toEqual(expected);
    expect(outcome.steps, typed).toBe(guarded.steps);
    expect(v.is(traceSchema, trace), typed).toBe(true);
  }
  expect(finished).toBeGreaterThan(ROUNDS / 2);
});

const SCRAPS = [
  ...'(){}[]<>;,.:?!=+-*/\\\'"`$#@ \n\r\0（）“”‘’；，、\u200b\u2028\ud83d',
  '=>',
  '${',
  '/*',
  ' as ',
  'else ',
  'export ',
  'class ',
];

function mangle(source: string, random: Random): string {
  let text = source;
  for (let edits = 1 + randomIndex(random, 3); edits > 0; edits--) {
    const at = randomIndex(random, text.length);
    const piece = pick(random, [
      '',
      pick(random, SCRAPS),
      text.substr(randomIndex(random, text.length), 9),
    ]);
    text = text.slice(0, at) + piece + text.slice(at + pick(random, [0, 1, 1, 5]));
  }
  return text;
}

function expectAnAnswer(source: string): void {
  const compiled = compile(source, TASK);
  expect(compileTraced(source, TASK).ok).toBe(compiled.ok);
  const outcome = compiled.ok ? load(compiled.program, surroundings()).call([stick()]) : undefined;
  const problems = compiled.ok ? findLikelyBugs(parse(source), TASK) : [compiled.problem];
  if (outcome?.ok === false) {
    // A program that does not even start was compiled wrongly.
    expect(outcome.fault, source).not.toMatchObject({ name: 'SyntaxError' });
    problems.push(explainFault(outcome.fault, source, TASK));
  }
  for (const { line = 1, what } of problems) {
    expect(line, source).toBeGreaterThan(0);
    expect(line, source).toBeLessThanOrEqual(source.split(/\r\n?|\n/).length);
    expect(what.zh, source).toMatch(/\p{Script=Han}/u);
  }
  for (const { from, to, found } of findStrayCharacters(source)) {
    expect(source.slice(from, to)).toBe(found);
  }
}

test('mangled code gets a result or a message', () => {
  const sources = [...WILL_FAIL, ...SUSPECT].filter(([kind]) => !kind.startsWith('endless'));
  for (let seed = 0; seed < 3 * ROUNDS; seed++) {
    const random = seededRandom(seed);
    const source = seed % 3 ? pick(random, sources)[3] : randomProgram(random).typed;
    expectAnAnswer(mangle(source, random));
  }
});

/** Says whether the quick parser took the code. If it did, it must agree with the whole one. */
function agrees(source: string): boolean {
  const [quick, whole] = [quickParse, parse].map((one: Parse) => tryCompile(source, TASK, one));
  if (quick.ok) expect(quick, source).toEqual(whole);
  return quick.ok;
}

test('the quick parser turns code down, or compiles it as the whole parser does', () => {
  let taken = 0;
  for (let seed = 0; seed < 10 * ROUNDS; seed++) {
    const random = seededRandom(seed);
    const source = seed % 3 ? pick(random, SUSPECT)[3] : randomProgram(random).typed;
    if (agrees(seed % 4 ? mangle(source, random) : source)) taken++;
  }
  expect(taken).toBeGreaterThan(ROUNDS);
});

test.for([
  'new Array<number>(3)',
  'new Map<string, number>()',
  'f<Grid>(piece)',
  'f<Grid>`a`',
  'f<Array<Grid>>(piece)',
  'piece!',
  'piece as Grid',
  'piece ? (a): b => c : d',
])('the quick parser does not misread %s', (value) => {
  const source = `function rotate(piece: Grid): Grid { return ${value}; }`;
  expect(compile(source, TASK).ok).toBe(true);
  agrees(source);
});

test.for([
  '(',
  '{',
  '[\n',
  '`${',
  'a.',
  'a[0]+',
  'a<',
  '/[',
  '“',
  ' ',
  '\n',
  'if(a)',
  'for(;0;)',
  'a=>',
  'let a;',
  'f();',
  '}',
  '=',
])('a full-size file of %j gets a result or a message', (piece) =>
  expectAnAnswer(`${piece.repeat(60_000 / Buffer.byteLength(piece))}1`),
);

test('mending undoes an input method, and keeps strings and comments', () => {
  const typed: Record<string, string> = {
    '(': '（',
    ')': '）',
    '[': '【',
    ']': '】',
    '{': '｛',
    '}': '｝',
    ';': '；',
    ',': '，',
    ':': '：',
    '<': '《',
    ' ': '\u3000',
  };
  const kept = ' "好，（真的）" // 注意；\n';
  for (let seed = 0; seed < ROUNDS; seed++) {
    const random = seededRandom(seed);
    const stray = ROTATE.replace(/./g, (mark) => (random() < 0.3 && typed[mark]) || mark);
    expect(mendStrayCharacters(stray.replaceAll('\n', kept))).toBe(ROTATE.replaceAll('\n', kept));
  }
});
