import { aNumber, defineExercise, listOf, recordOf } from '#authoring/exercise.ts';
import { CLASSIC_LINES } from '#games/aeroplane/coordinates/ring-file.ts';
import { parseRing } from '#games/aeroplane/rules/parse-ring.ts';
import { randomIndex } from '#games/engine/random.ts';
import { situation } from '../situation.ts';
import { mistakes, signs } from './mistakes.ts';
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
  edges: (): [string[]][] => [
    [['0', '0']],
    [['17', '0', '0', '17']],
    [['2', '2', '2', '2']],
    [['0.125', '16.875']],
    [[...CLASSIC_LINES, '8', '9']],
  ],
  generate(random): [string[]] {
    const length = 2 * (1 + randomIndex(random, 6));
    return [Array.from({ length }, () => String(randomIndex(random, 35) / 2))];
  },
  drawResult: plotPicture,
  mistakes,
  signs,
});
