import { defineExercise, oneOf, type Case } from '#authoring/exercise.ts';
import type { Words } from '#common/words.ts';
import { GRADES, type Grade } from './grades.ts';
import { game } from './scenario.ts';
import { grade } from './solution.ts';

const CUTS = [90, 80, 70, 60];

const RANGES: Record<Grade, Words> = {
  excellent: { en: '90 or more', zh: '达到了 90' },
  good: { en: 'at least 80 but under 90', zh: '达到了 80，但不到 90' },
  fair: { en: 'at least 70 but under 80', zh: '达到了 70，但不到 80' },
  pass: { en: 'at least 60 but under 70', zh: '达到了 60，但不到 70' },
  fail: { en: 'under 60', zh: '不到 60' },
};

/** The starter's test for 90 is right, so a slip may be in every test or only in the new ones. */
const slipping = (slip: (score: number) => Grade): ((score: number) => Grade)[] => [
  slip,
  (score) => (score >= 90 ? 'excellent' : slip(Math.min(score, 89))),
];

const exactly = (score: number): Case<[number]> => ({
  about: { en: `Exactly ${score}`, zh: `正好 ${score} 分` },
  args: [score],
});

export const exercise = defineExercise({
  solution: grade,
  returns: oneOf(...Object.keys(GRADES)),
  hue: 'green',
  scenario: { game },
  cases: [
    { about: { en: 'Full marks', zh: '满分' }, args: [100] },
    { about: { en: 'In the eighties', zh: '八十多分' }, args: [85] },
    ...CUTS.map(exactly),
    { about: { en: 'One short of a pass', zh: '差一分及格' }, args: [59] },
    { about: { en: 'Half a mark short of 90', zh: '差半分到 90' }, args: [89.5] },
  ],
  edges: () =>
    [
      ...Array.from({ length: 101 }, (_, score) => score),
      ...CUTS.flatMap((cut) => [cut - 0.5, cut - 0.1, cut - 0.0001, cut + 0.5]),
    ].map((score): [number] => [score]),
  mistakes: [
    {
      id: 'missing-grades',
      message: {
        en: 'Everything under 90 fails. Good, fair and pass each need an `else if`, before the last `else`.',
        zh: '90 分以下全成了不及格。良好、中等、及格各要一段 `else if`，写在最后的 `else` 前面。',
      },
      like: (score) => (score >= 90 ? 'excellent' : 'fail'),
    },
    ...slipping((score) => (score >= 60 ? 'pass' : 'fail')).map((like) => ({
      id: 'lowest-first',
      message: {
        en: 'Scores that should be good or fair get only a pass. The first true test wins, so test every cut, from the highest to the lowest.',
        zh: '本该是良好、中等的分数，都只得了及格。哪个条件先成立就走哪一条，所以每条分数线都要判断，而且要从高到低。',
      },
      like,
    })),
    {
      id: 'all-good',
      message: {
        en: 'Every score under 90 is good, even 0. The test for good must be false below 80, and `score >= 80` by itself is enough.',
        zh: '不到 90 的分数全成了良好，连 0 分也是。良好的条件在 80 分以下不能成立，只写 `score >= 80` 就够了。',
      },
      like: (score) => (score >= 90 ? 'excellent' : 'good'),
    },
    ...slipping((score) => grade(Math.ceil(score) - 1)).map((like) => ({
      id: 'cut-left-out',
      message: {
        en: 'A score of exactly 80, 70 or 60 gets the grade below. `>` leaves the cut out; `>=` takes it in.',
        zh: '正好 80、70、60 分时，都被算低了一级。`>` 不包括这个数本身，`>=` 才包括。',
      },
      like,
    })),
    {
      id: 'gap',
      message: {
        en: 'Scores such as 79.5 and 89.5 fall between two grades, and fail. Test only the lower end of each grade, as in `score >= 80`.',
        zh: '79.5、89.5 这样的分数掉进了两个等级之间的缝里，成了不及格。每个等级只判断下限就够了，比如 `score >= 80`。',
      },
      like: (score) => (score < 90 && score % 10 > 9 ? 'fail' : grade(score)),
    },
    ...[Math.ceil, Math.round]
      .flatMap((round) => slipping((score) => grade(round(score))))
      .map((like) => ({
        id: 'rounded-up',
        message: {
          en: 'Scores such as 59.5 and 79.5 get the grade above. Compare the score as it is with the cut itself, as in `score >= 80`.',
          zh: '59.5、79.5 这样的分数被算高了一级。直接拿原来的分数和分数线比，比如 `score >= 80`。',
        },
        like,
      })),
  ],
  signs: Object.entries(RANGES).map(([name, range]) => ({
    id: `should-be-${name}`,
    seen: {
      en: `This score is ${range.en}, so its grade is \`'${name}'\`.`,
      zh: `这个分数${range.zh}，等级应该是 \`'${name}'\`。`,
    },
    when: (_yours, expected) => expected === name,
  })),
});
