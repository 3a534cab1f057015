import { expect, test } from 'vitest';
import { compile } from '#runner/compiler/compile.ts';
import { inRotate, run, TASK } from './run.ts';

const WORDS = `this super new class function async await yield eval arguments import export default
  enum namespace module declare abstract interface implements type as satisfies is asserts infer keyof
  typeof readonly override public private protected static accessor get set of from global require
  any unknown never number string object source meta constructor using out unique let`.split(/\s+/);

const USES = [
  'const o = { WORD: 7 }; return o.WORD;',
  'const o = { a: 1, WORD: 3, b: 2 }; o.WORD += 4; return [o?.WORD, 1][0];',
  'const { WORD: n } = { "WORD": 7 }; return n;',
  'return { WORD() { return 7; } }.WORD();',
  'return { get WORD() { return 7; } }.WORD;',
  'return (({ WORD: n }) => n)({ WORD: 7 });',
  'return new (class { WORD = 7; })().WORD;',
  'return new (class { WORD() { return 7; } })().WORD();',
  'let WORD = 3; WORD += 3; WORD++; return WORD;',
  'let WORD; WORD = [0]; WORD[0] = 7; return WORD[0];',
  'function WORD(n) { return n; } WORD(1); return WORD(7);',
  'return ((WORD) => WORD)(7);',
  'for (const WORD of [7]) return { WORD }.WORD;',
];

function isJavaScript(body: string): boolean {
  try {
    return new Function(`'use strict'; ${body}`)() === 7;
  } catch {
    return false;
  }
}

test.for(USES)('any word that JavaScript allows will do in %s', (use) => {
  // A module keeps `await` for itself.
  const words =
    use.includes('.WORD') && !use.includes('const WORD')
      ? WORDS
      : WORDS.filter((word) => word !== 'await');
  const bodies = words.map((word) => use.replaceAll('WORD', word)).filter(isJavaScript);
  const refused = bodies.filter((body) => !compile(inRotate(body), TASK).ok);
  expect(bodies.length).toBeGreaterThan(25);
  expect(refused).toEqual([]);
  for (const body of bodies) expect(run(inRotate(body)), body).toMatchObject({ value: 7 });
});
