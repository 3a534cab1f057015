import { aNumber, defineExercise, listOf, recordOf } from '#authoring/exercise.ts';
import { CLASSIC_LINES } from '#games/aeroplane/coordinates/ring-file.ts';
import { parseRing } from '#games/aeroplane/rules/parse-ring.ts';
import { randomIndex } from '#games/engine/random.ts';
import { situation } from '../situation.ts';
import { plotPicture } from './plot.ts';

const game = situation({
  planes: [[6], [7], [10], [3]],
  numbering: 'ring',
  extras: ['ringFile'],
  beats: [
    {
      roll: 4,
      cue: {
        en: 'Every ring square is drawn where `parseRing` says it is.',
        zh: '环道的每一格，都画在 `parseRing` 给出的位置上。',
      },
    },
  ],
});

export const exercise = defineExercise({
  solution: parseRing,
  returns: listOf(recordOf({ x: aNumber, y: aNumber })),
  scenario: { game, bugHunt: true },
  hue: 'red',
  cases: [
    { about: { en: 'Three squares', zh: '三个格子' }, args: [['3', '12', '8', '4', '14', '10']] },
    { about: { en: 'One square, with decimals', zh: '一个格子，带小数' }, args: [['1.5', '5.5']] },
    { about: { en: 'The whole ring', zh: '整条环道' }, args: [CLASSIC_LINES] },
  ],
  generate(random): [string[]] {
    const length = 2 * (1 + randomIndex(random, 6));
    return [Array.from({ length }, () => String(randomIndex(random, 35) / 2))];
  },
  drawResult: plotPicture,
  mistakes: [
    {
      id: 'swapped',
      like: (lines) => parseRing(lines).map(({ x, y }) => ({ x: y, y: x })),
      message: {
        en: 'x and y have changed places, so the ring runs the wrong way round. The file gives x first.',
        zh: 'x 和 y 读反了，环道的方向也跟着反了。文件里是先 x 后 y。',
      },
    },
    {
      id: 'decimals-lost',
      like: (lines) => parseRing(lines.map((line) => String(parseInt(line)))),
      message: {
        en: 'The halves have been lost. `Number` keeps the decimals.',
        zh: '小数部分丢了。用 `Number` 才能保留小数。',
      },
    },
  ],
  signs: [
    {
      id: 'x-never-read',
      when: (yours) => yours.length > 0 && yours.every(({ x }) => x === 0),
      seen: {
        en: 'Every x is still 0. Read it inside the loop, before the point is pushed.',
        zh: '每个 x 都还是 0。要在循环里面读它，而且要在 `push` 之前。',
      },
    },
    {
      id: 'same-line',
      when: (yours) => yours.length > 0 && yours.every(({ x, y }) => x === y),
      seen: {
        en: 'x and y come from the same line. Move on with `next++` after each read.',
        zh: 'x 和 y 读的是同一行。每读一行，都要用 `next++` 移到下一行。',
      },
    },
  ],
});
