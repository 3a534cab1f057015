import { defineExercise, oneOf, type Case } from '#authoring/exercise.ts';
import { randomIndex } from '#games/engine/random.ts';
import { GRADES } from './grades.ts';
import { game } from './scenario.ts';
import { grade } from './solution.ts';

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
    ...[90, 80, 70, 60].map(exactly),
    { about: { en: 'One short of a pass', zh: '差一分及格' }, args: [59] },
    { about: { en: 'Half a mark short of 90', zh: '差半分到 90' }, args: [89.5] },
  ],
  generate: (random): [number] => [50 + randomIndex(random, 101) / 2],
  mistakes: [
    {
      id: 'missing-grades',
      message: {
        en: 'Everything under 90 fails. Three grades are missing between the first test and the last `else`.',
        zh: '90 分以下全成了不及格。第一个判断和最后的 `else` 之间还缺三个等级。',
      },
      like: (score) => (score >= 90 ? 'excellent' : 'fail'),
    },
  ],
  signs: [
    {
      id: 'lowest-first',
      seen: {
        en: 'A high score got only a pass. The first true test wins, so go from the highest cut to the lowest.',
        zh: '高分也只得了及格。哪个条件先成立就走哪一条，所以要从高到低判断。',
      },
      when: (yours, _expected, score) => yours === 'pass' && score > 70,
    },
    {
      id: 'cut-left-out',
      seen: {
        en: 'A score right on a cut got the grade below. `>` leaves the cut out; `>=` takes it in.',
        zh: '正好压线的分数被算低了一级。`>` 不包括这个数本身，`>=` 才包括。',
      },
      when: (yours, _expected, score) => score % 10 === 0 && yours === grade(score - 1),
    },
    {
      id: 'gap',
      seen: {
        en: 'A half mark lands in the wrong grade. Test only the lower end of each grade, such as `score >= 80`.',
        zh: '带小数的分数判错了。每个等级只判断下限就够了，比如 `score >= 80`。',
      },
      when: (_yours, _expected, score) => score % 10 > 9,
    },
  ],
});
