import { aNumber, defineExercise } from '#authoring/exercise.ts';
import { hueOf } from '#games/snake/rules/hue-of.ts';
import { COLS, ROWS } from '#games/snake/state.ts';
import { captioned } from '../shared/pictures.ts';
import { drawSquare } from '../shared/squares.ts';
import { game } from './scenario.ts';

export const exercise = defineExercise({
  solution: hueOf,
  returns: aNumber,
  hue: 'green',
  scenario: { game },
  cases: [
    { about: { en: 'The head', zh: '蛇头' }, args: [1] },
    { about: { en: 'A green segment', zh: '绿色的一节' }, args: [12] },
    { about: { en: 'Nearly once round', zh: '快转满一圈' }, args: [35] },
    { about: { en: 'Exactly once round', zh: '正好转满一圈' }, args: [36] },
    { about: { en: 'Into the second lap', zh: '转进第二圈' }, args: [40] },
    { about: { en: 'Into the third lap', zh: '转进第三圈' }, args: [100] },
  ],
  everyInput: () => Array.from({ length: ROWS * COLS }, (_, index): [number] => [index + 1]),
  mistakes: [
    ...[(value: number) => value, (value: number) => value % 360].map((like) => ({
      id: 'tiny-steps',
      message: {
        en: 'Each segment is only 1 degree on from the last, so the colour hardly changes. Make it 10 degrees.',
        zh: '每一节只比前一节多转 1 度，颜色几乎没变。每节要转 10 度。',
      },
      like,
    })),
    {
      id: 'never-goes-round',
      message: {
        en: 'From segment 36 on, the hue is 360 or more. Use `%` to start the wheel again.',
        zh: '从第 36 节起，色相就到了 360 甚至更大。用 `%` 让它从头再转。',
      },
      like: (value) => value * 10,
    },
    {
      id: 'remainder-first',
      message: {
        en: 'The remainder is taken too early. Multiply by 10 first, then take `% 360` of that.',
        zh: '余数取早了。先乘 10，再对乘出来的结果做 `% 360`。',
      },
      like: (value) => (value % 360) * 10,
    },
    {
      id: 'one-lap-only',
      message: {
        en: 'Taking 360 away once is not enough for a very long snake. `%` deals with any number of laps.',
        zh: '蛇很长的时候，只减一次 360 还不够。用 `%`，转多少圈都不怕。',
      },
      like: (value) => (value < 36 ? value * 10 : value * 10 - 360),
    },
  ],
  signs: [
    {
      id: 'off-the-wheel',
      seen: {
        en: 'This hue is not on the wheel, so the segment is grey. A hue is at least 0, and under 360.',
        zh: '这个色相不在色环上，所以这一节是灰的。色相最小是 0，而且要小于 360。',
      },
      when: (yours) => yours < 0 || yours >= 360,
    },
  ],
  drawResult(hue, _other, value) {
    const shapes = drawSquare({ x: 20, y: 0, width: 50, height: 50 }, value, hue);
    return captioned({ width: 90, height: 50, shapes }, String(hue));
  },
});
