import type { Answers } from '#authoring/exercise.ts';
import { ticks } from '#games/engine/game.ts';

export const answers: Answers = {
  right: [
    `function bmiBand(kg, metres) {
      const bmi = kg / metres / metres;
      if (bmi < 18.5) return 'underweight';
      if (bmi < 24) return 'normal';
      if (bmi < 28) return 'overweight';
      return 'obese';
    }`,
    `const bmiBand = (kg: number, metres: number) =>
      ['underweight', 'normal', 'overweight', 'obese'][
        [18.5, 24, 28].filter((cut) => kg >= cut * metres ** 2).length
      ];`,
  ],
  wrong: [
    { mistake: 'always-normal', code: `const bmiBand = () => 'normal';` },
    {
      mistake: 'no-brackets',
      code: `function bmiBand(kg, metres) {
        const bmi = kg / metres * metres;
        if (bmi < 18.5) return 'underweight';
        if (bmi < 24) return 'normal';
        if (bmi < 28) return 'overweight';
        return 'obese';
      }`,
    },
    {
      mistake: 'who-cuts',
      code: `function bmiBand(kg, metres) {
        const bmi = kg / metres / metres;
        if (bmi < 18.5) return 'underweight';
        if (bmi < 25) return 'normal';
        if (bmi < 30) return 'overweight';
        return 'obese';
      }`,
    },
    {
      mistake: 'cut-in-lower-band',
      code: `function bmiBand(kg, metres) {
        const bmi = kg / metres / metres;
        if (bmi <= 18.5) return 'underweight';
        if (bmi <= 24) return 'normal';
        if (bmi <= 28) return 'overweight';
        return 'obese';
      }`,
    },
    {
      mistake: 'not-squared',
      code: `function bmiBand(kg, metres) {
        const bmi = kg / (metres + metres);
        if (bmi < 18.5) return 'underweight';
        if (bmi < 24) return 'normal';
        if (bmi < 28) return 'overweight';
        return 'obese';
      }`,
    },
    {
      mistake: 'rounded',
      code: `function bmiBand(kg, metres) {
        const bmi = Number((kg / metres ** 2).toFixed(1));
        if (bmi < 18.5) return 'underweight';
        if (bmi < 24) return 'normal';
        if (bmi < 28) return 'overweight';
        return 'obese';
      }`,
    },
    {
      mistake: 'should-be-underweight',
      code: `function bmiBand(kg, metres) {
        const bmi = kg / metres ** 2;
        if (bmi < 18) return 'underweight';
        if (bmi < 24) return 'normal';
        if (bmi < 28) return 'overweight';
        return 'obese';
      }`,
    },
    {
      mistake: 'should-be-overweight',
      code: `function bmiBand(kg, metres) {
        const bmi = kg / metres ** 2;
        if (bmi < 18.5) return 'underweight';
        if (bmi < 24) return 'normal';
        if (bmi <= 27.9) return 'overweight';
        return 'obese';
      }`,
    },
    {
      mistake: 'chained-comparison',
      code: `function bmiBand(kg, metres) {
        const bmi = kg / metres ** 2;
        if (bmi < 18.5) return 'underweight';
        if (18.5 <= bmi < 24) return 'normal';
        if (24 <= bmi < 28) return 'overweight';
        return 'obese';
      }`,
    },
  ],
  script: [{ type: 'input', name: 'kg', value: '95' }, ...ticks(30)],
  anyInput(random) {
    const metres = 1.1 + random() * 1.2;
    return [(10 + random() * 35) * metres * metres, metres];
  },
};
