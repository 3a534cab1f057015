import { defineExercise, oneOf, type Case } from '#authoring/exercise.ts';
import type { Words } from '#common/words.ts';
import { randomIndex } from '#games/engine/random.ts';
import { bandBy, BANDS, bmiOf, bmiText, CUTS, type Band } from './bands.ts';
import { game } from './scenario.ts';
import { bmiBand } from './solution.ts';

type Args = [kg: number, metres: number];

const RANGES: Record<Band, Words> = {
  underweight: { en: 'under 18.5', zh: '不到 18.5' },
  normal: { en: 'at least 18.5 but under 24', zh: '达到了 18.5，但不到 24' },
  overweight: { en: 'at least 24 but under 28', zh: '达到了 24，但不到 28' },
  obese: { en: '28 or more', zh: '达到了 28' },
};

/** A `bmiBand` with the right cuts, and this formula. */
const measuring =
  (formula: (...args: Args) => number) =>
  (...args: Args): Band =>
    bandBy(CUTS.china, formula(...args));

function adult(kg: number, metres: number): Case<Args> {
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
  // Just either side of each cut. At 1.2 metres, a wrong formula still reaches several bands.
  edges: () =>
    [2, 1.2].flatMap((metres) =>
      [...CUTS.china, 10, 50].flatMap((bmi) =>
        [-1, -0.1, -0.001, 0.1].map((by): Args => [
          Number((bmi * metres * metres + by).toFixed(3)),
          metres,
        ]),
      ),
    ),
  generate(random): Args {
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
        en: 'The bands change at 25 and 30, as in the WHO’s table. This exercise uses China’s: 24 and 28.',
        zh: '现在的分界是 25 和 30，那是世界卫生组织的标准。这道题用中国标准：24 和 28。',
      },
      like: (kg, metres) => bandBy(CUTS.who, bmiOf(kg, metres)),
    },
    {
      id: 'no-brackets',
      message: {
        en: 'The height makes no difference, so the weight itself is taken as the BMI. Divide by the height times itself, in brackets: `kg / (metres * metres)`.',
        zh: '身高没有起作用，体重直接被当成了 BMI。要除以身高的平方，括号不能省：`kg / (metres * metres)`。',
      },
      like: measuring((kg) => kg),
    },
    ...[measuring((kg, metres) => kg / metres), measuring((kg, metres) => kg / (metres * 2))].map(
      (like) => ({
        id: 'not-squared',
        message: {
          en: 'The weight is not divided by the square of the height. That is the height times itself: `(metres * metres)`.',
          zh: '体重除以的不是身高的平方。平方是自己乘自己：`(metres * metres)`。',
        },
        like,
      }),
    ),
    {
      id: 'cut-in-lower-band',
      message: {
        en: 'A BMI right on a cut goes into the lower band, but belongs to the higher. The lower band is only for `bmi < 24`, and the same at each cut.',
        zh: 'BMI 正好压线时，被分进了较低的一档，其实该算较高的一档。只有 `bmi < 24` 才算较低的一档，另外两条线也一样。',
      },
      like: measuring((kg, metres) => bmiOf(kg, metres) - 1e-9),
    },
    ...[1, 10, 100].map((parts) => ({
      id: 'rounded',
      message: {
        en: 'A BMI just under a cut is rounded up into the next band. Test the BMI as it is, without rounding.',
        zh: '差一点才到线的 BMI，被四舍五入进了较高的一档。直接用算出来的 BMI 判断，不要四舍五入。',
      },
      like: measuring((kg, metres) => Math.round(bmiOf(kg, metres) * parts) / parts),
    })),
  ],
  signs: Object.entries(RANGES).map(([band, range]) => ({
    id: `should-be-${band}`,
    seen: {
      en: `This adult’s BMI is ${range.en}, so the band is \`'${band}'\`.`,
      zh: `这位成年人的 BMI ${range.zh}，应该是 \`'${band}'\`。`,
    },
    when: (_yours, expected) => expected === band,
  })),
});
