import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lineFinder } from '#runner/compiler/compile/lines.ts';
import { codeOnly } from '#runner/compiler/compile/scan.ts';
import { compile } from '#runner/compiler/compile.ts';
import { parse } from '#runner/compiler/compile/parse.ts';
import { findLikelyBugs } from '#runner/compiler/explain/lint/likely-bugs.ts';
import { TASK } from './run.ts';

const SOLUTIONS = globSync(['src/games/*/rules/*.ts', 'src/content/lessons/*/*/solution.ts'])
  .map((file) => readFileSync(file, 'utf8').replace(/^import[^;]*;\n/gm, ''))
  .filter((source) => source.split('\n').length < 60);

const FULL_WIDTH: Record<string, string> = { ',': '，', ';': '；', '(': '（', ')': '）' };
const KEYWORD = /\b(return|const|function|else|while)\b/g;

const SLIPS: [name: string, where: RegExp, spoil: (found: string) => string, kind: RegExp][] = [
  ['a lost closing bracket', /[)\]}]/g, () => '', /^missing-bra/],
  ['a lost opening bracket', /[([{]/g, () => '', /^(extra-bra|missing-opening)/],
  ['a doubled bracket', /[)\]}]/g, (mark) => mark + mark, /^extra-bra/],
  ['a lost comma', /,/g, () => '', /^missing-separator/],
  ['a lost quote', /'/g, () => '', /^unclosed-string/],
  ['a capital letter', KEYWORD, (word) => word[0].toUpperCase() + word.slice(1), /^wrong-case/],
  ['two letters swapped', KEYWORD, (word) => word.replace(/(.)(.)(.)/, '$1$3$2'), /^misspelt-name/],
  ['Chinese punctuation', /[,;()]/g, (mark) => FULL_WIDTH[mark], /^stray-characters/],
  ['a word for a sign', /&&|\|\|/g, (sign) => (sign === '&&' ? 'and' : 'or'), /^habit-(and|or)/],
];

/** For each bracket, the position of the other of its pair. */
function partnersIn(code: string): Map<number, number> {
  const partners = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: mark, index } of code.matchAll(/[()[\]{}]/g)) {
    if ('([{'.includes(mark)) open.push(index);
    else partners.set(index, open.at(-1)!).set(open.pop()!, index);
  }
  return partners;
}

test('no solution is suspected of a slip', () => {
  expect(SOLUTIONS.length).toBeGreaterThan(30);
  for (const source of SOLUTIONS) {
    expect(compile(source, TASK), source).toMatchObject({ ok: true });
    expect(findLikelyBugs(parse(source), TASK), source).toEqual([]);
  }
});

// Where a slip belongs is a guess, so a few may be missed.
test.for(SLIPS)(
  '%s in a real solution is named, on its line, 95 times in 100',
  ([, where, spoil, kind]) => {
    const missed: string[] = [];
    let tried = 0;
    for (const source of SOLUTIONS) {
      const code = codeOnly(source);
      const partners = partnersIn(code);
      const lineAt = lineFinder(source);
      for (const { 0: found, index } of code.matchAll(where)) {
        const spoilt = source.slice(0, index) + spoil(found) + source.slice(index + found.length);
        const compiled = compile(spoilt, TASK);
        if (compiled.ok) continue;
        tried++;
        const { problem } = compiled;
        const lines = [index, partners.get(index) ?? index].map(lineAt);
        if (!kind.test(problem.kind) || !lines.includes(problem.line!)) missed.push(spoilt);
      }
    }
    expect(missed.length / tried, missed[0]).toBeLessThan(0.05);
  },
);
