import { expect, test } from 'vitest';
import type { Finding } from '#authoring/exercise.ts';
import { isBeyondLuck, isUneven } from '#content/lessons/puzzle/03-shuffle/chance.ts';
import { fairOnFewer, fairOnNine, type Args } from '#content/lessons/puzzle/03-shuffle/fairness.ts';
import { seededRandom } from '#games/engine/random.ts';
import { shuffle } from '#games/puzzle/rules/shuffle.ts';
import { compile } from '#runner/compiler/compile.ts';
import { load } from '#runner/worker/load.ts';
import { FAIR, UNFAIR } from './shuffles.ts';

/** The first failed finding, from code that is compiled and step-counted like a reader's. */
function complaintAbout(body: string): Finding | undefined {
  const source = `function shuffle(tiles, random) {\n${body}\n}`;
  const compiled = compile(source, { name: 'shuffle', given: [] });
  if (!compiled.ok) throw new Error(compiled.problem.what.en);
  const loaded = load(compiled.program, { given: {}, random: seededRandom(2), log() {} });
  let steps = 0;
  const call = (...args: Args): number[] => {
    const outcome = loaded.call(args);
    steps += outcome.steps;
    if (!outcome.ok) throw new Error(outcome.fault.kind);
    return outcome.value as number[];
  };
  for (const property of [fairOnNine, fairOnFewer]) {
    const finding = property.check({ call, random: seededRandom(1), steps: () => steps });
    if (!finding.passed) return finding;
  }
}

test.each(Object.entries(FAIR))('fair: %s', (_name, body) => {
  expect(complaintAbout(body)?.message.en).toBeUndefined();
});

test.each(Object.entries(UNFAIR))('unfair: %s', (_name, [sign, body]) => {
  const finding = complaintAbout(body);
  expect(finding).toMatchObject({ passed: false });
  expect(finding!.sign).toBe(sign);
  expect(finding!.panels[0].picture!.shapes).not.toEqual([]);
});

test('a fair shuffle passes whatever the seed, and however few deals there is time for', () => {
  for (let seed = 0; seed < 60; seed++) {
    let steps = 0;
    const call = (...args: Args): number[] => {
      steps += 500 * 1.15 ** seed;
      return shuffle(...args);
    };
    const tools = { call, random: seededRandom(seed), steps: () => steps };
    expect([fairOnNine.check(tools).passed, fairOnFewer.check(tools).passed]).toEqual([true, true]);
  }
});

test('the thresholds are beyond one chance in ten million', () => {
  // 100 tosses give 77 or more heads, or tails, with probability 5.5e-8; 76 gives 1.8e-7.
  expect(isBeyondLuck(76, 100, 0.5)).toBe(false);
  expect(isBeyondLuck(80, 100, 0.5)).toBe(true);
  // With one degree of freedom, chi-squared passes 28.4 once in ten million.
  expect(isUneven([5266, 4734])).toBe(false);
  expect(isUneven([5320, 4680])).toBe(true);
});
