import type { Answers } from '#authoring/exercise.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { pick, randomIndex } from '#games/engine/random.ts';

const RIGHT = `function grade(score) {
  if (score < 60) return 'fail';
  if (score < 70) return 'pass';
  if (score < 80) return 'fair';
  if (score < 90) return 'good';
  return 'excellent';
}`;

export const answers: Answers = {
  right: [
    `function grade(score) {
      if (score >= 90) {
        return 'excellent';
      }
      else if (score >= 80) { return 'good'; }
      else if (score >= 70) { return 'fair'; }
      else if (score >= 60) { return 'pass'; }
      else {
        return 'fail';
      }
    }`,
    RIGHT,
    `const grade = (score: number) =>
      ['pass', 'fair', 'good', 'excellent', 'excellent'][Math.floor(score / 10) - 6] ?? 'fail';`,
  ],
  wrong: [
    {
      mistake: 'missing-grades',
      code: `function grade(score) {
        if (score >= 90) return 'excellent';
        return 'fail';
      }`,
    },
    {
      mistake: 'lowest-first',
      code: `function grade(score) {
        if (score >= 60) return 'pass';
        if (score >= 70) return 'fair';
        if (score >= 80) return 'good';
        if (score >= 90) return 'excellent';
        return 'fail';
      }`,
    },
    {
      mistake: 'cut-left-out',
      code: `function grade(score) {
        if (score > 90) return 'excellent';
        if (score > 80) return 'good';
        if (score > 70) return 'fair';
        if (score > 60) return 'pass';
        return 'fail';
      }`,
    },
    {
      mistake: 'gap',
      code: `function grade(score) {
        if (score >= 90) return 'excellent';
        if (score >= 80 && score <= 89) return 'good';
        if (score >= 70 && score <= 79) return 'fair';
        if (score >= 60 && score <= 69) return 'pass';
        return 'fail';
      }`,
    },
    {
      mistake: 'all-good',
      code: `function grade(score) {
        if (score >= 90) return 'excellent';
        if (score < 90) return 'good';
        if (score >= 70) return 'fair';
        if (score >= 60) return 'pass';
        return 'fail';
      }`,
    },
    {
      mistake: 'cut-left-out',
      code: `function grade(score) {
        if (score >= 90) return 'excellent';
        if (score > 80) return 'good';
        if (score > 70) return 'fair';
        if (score > 60) return 'pass';
        return 'fail';
      }`,
    },
    {
      mistake: 'rounded-up',
      code: `function grade(score) {
        if (score >= 90) return 'excellent';
        if (score > 79) return 'good';
        if (score > 69) return 'fair';
        if (score > 59) return 'pass';
        return 'fail';
      }`,
    },
    {
      mistake: 'should-be-fail',
      code: `function grade(score) {
        if (score >= 90) return 'excellent';
        if (score >= 80) return 'good';
        if (score >= 70) return 'fair';
        if (score > 59) return 'pass';
        return 'fail';
      }`,
    },
    {
      mistake: 'should-be-good',
      code: `function grade(score) {
        if (score >= 90) return 'excellent';
        if (score >= 80 && score <= 89.9) return 'good';
        if (score >= 70) return 'fair';
        if (score >= 60) return 'pass';
        return 'fail';
      }`,
    },
    { mistake: 'all-good', code: `const grade = (score) => (score >= 90 ? 'excellent' : 'good');` },
    {
      mistake: 'condition-as-case',
      code: `function grade(score) {
        switch (score) {
          case score >= 90: return 'excellent';
          case score >= 80: return 'good';
          case score >= 70: return 'fair';
          case score >= 60: return 'pass';
          default: return 'fail';
        }
      }`,
    },
    { mistake: 'parameter-outside', code: `${RIGHT}\ngrade(score);` },
    {
      mistake: 'function-twice',
      code: `export function grade(score) { return 'fail'; }\nexport ${RIGHT}`,
    },
    { mistake: 'pasted-prose', code: ['好的，代码如下：', '```ts', RIGHT, '```'].join('\n') },
  ],
  script: [{ type: 'input', name: 'score', value: '72' }, ...presses('w'), ...ticks(30)],
  anyInput(random) {
    const parts = pick(random, [1, 2, 10, 1000]);
    return [randomIndex(random, 100 * parts + 1) / parts];
  },
};
