import { defineExercise, oneOf, type Case } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';
import { bandBy, BANDS, bmiOf, bmiText, CUTS } from './bands.ts';
import { game } from './scenario.ts';
import { bmiBand } from './solution.ts';

function adult(kg: number, metres: number): Case<[number, number]> {
  const bmi = bmiText(bmiOf(kg, metres));
  return { about: { en: `A BMI of ${bmi}`, zh: `BMI 是 ${bmi}` }, args: [kg, metres] };
}

export const exercise = defineExercise({
  solution: bmiBand,
  returns: oneOf(...Object.keys(BANDS)),
  hue: 'green',
  scenario: { game },
  cases: [
    adult(70, 1.75),
    adult(50, 1.7),
    adult(65, 1.63),
    adult(95, 1.8),
    // At 2 metres the sums are exact, so these lie right on the cuts however they are worked out.
    adult(74, 2),
    adult(96, 2),
    adult(112, 2),
    adult(95.9, 2),
  ],
  generate(random): [number, number] {
    const bmi = 15.25 + randomIndex(random, 36) / 2;
    const metres = (150 + randomIndex(random, 46)) / 100;
    return [Math.round(bmi * metres * metres * 10) / 10, metres];
  },
  mistakes: [
    {
      id: 'always-normal',
      message: {
        en: 'Every adult lands in one band. Work out the BMI, then test it against 18.5, 24 and 28.',
        zh: '所有人都落在同一档。先算出 BMI，再和 18.5、24、28 比较。',
      },
      like: () => 'normal' as const,
    },
    {
      id: 'who-cuts',
      message: {
        en: 'Those are the WHO’s cuts, 25 and 30. This exercise uses China’s: 24 and 28.',
        zh: '你用的是世界卫生组织的 25 和 30。这道题用中国标准：24 和 28。',
      },
      like: (kg, metres) => bandBy(CUTS.who, bmiOf(kg, metres)),
    },
  ],
  signs: [
    {
      id: 'not-squared',
      seen: {
        en: 'The BMI is far too high. Divide by the height times itself, in brackets: `(metres * metres)`.',
        zh: 'BMI 算得太大了。要除以身高的平方，别忘了括号：`(metres * metres)`。',
      },
      when: (yours, expected) => yours === 'obese' && expected === 'normal',
    },
    {
      id: 'cut-in-lower-band',
      seen: {
        en: 'A BMI right on a cut belongs to the higher band. Use `<`, not `<=`.',
        zh: 'BMI 正好压线时，算较高的那一档。要用 `<`，不用 `<=`。',
      },
      when: (yours, _expected, kg, metres) =>
        CUTS.china.includes(bmiOf(kg, metres)) && yours === bmiBand(kg - 1, metres),
    },
  ],
});
