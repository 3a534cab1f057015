import { defineExercise, oneOf } from '#authoring/exercise.ts';
import { pick } from '#games/engine/random.ts';
import type { Direction } from '#games/engine/types.ts';
import { DIRECTIONS } from '#games/snake/body.ts';
import { steer } from '#games/snake/rules/steer.ts';
import { game } from './scenario.ts';

const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' };
const LETTERS = ['w', 'a', 's', 'd'];

export const exercise = defineExercise({
  solution: steer,
  returns: oneOf(...DIRECTIONS),
  hue: 'green',
  scenario: { game },
  cases: [
    { about: { en: 'W turns up', zh: 'W 向上转' }, args: ['w', 'right'] },
    { about: { en: 'S turns down', zh: 'S 向下转' }, args: ['s', 'left'] },
    { about: { en: 'A turns left', zh: 'A 向左转' }, args: ['a', 'up'] },
    { about: { en: 'D turns right', zh: 'D 向右转' }, args: ['d', 'down'] },
    { about: { en: 'A while going right', zh: '向右走时按 A' }, args: ['a', 'right'] },
    { about: { en: 'D while going left', zh: '向左走时按 D' }, args: ['d', 'left'] },
    { about: { en: 'W while going down', zh: '向下走时按 W' }, args: ['w', 'down'] },
    { about: { en: 'S while going up', zh: '向上走时按 S' }, args: ['s', 'up'] },
    { about: { en: 'Some other key', zh: '别的键' }, args: ['x', 'up'] },
    { about: { en: 'No key at all', zh: '没有按键' }, args: ['', 'left'] },
  ],
  generate: (random): [string, Direction] => [
    pick(random, [...LETTERS, ...LETTERS, 'q', '']),
    pick(random, DIRECTIONS),
  ],
  signs: [
    {
      id: 'other-keys-turn',
      seen: {
        en: 'A key that is not W, A, S or D turned the snake. When nothing matches, return `current`.',
        zh: '不是 W、A、S、D 的键也让蛇转了向。哪个条件都不成立时，应该返回 `current`。',
      },
      when: (_yours, _expected, key) => !LETTERS.includes(key),
    },
    {
      id: 'turns-back',
      seen: {
        en: 'The snake turned straight back into its neck. Take a key only if `current` is not its opposite.',
        zh: '蛇直接掉头，撞进了自己的脖子。只有 `current` 不是相反方向时，才能转。',
      },
      when: (yours, expected, _key, current) => expected === current && yours === OPPOSITE[current],
    },
    {
      id: 'key-ignored',
      seen: {
        en: 'This key should turn the snake, and did nothing. It needs its own test, with a small letter.',
        zh: '这个键应该让蛇转向，却没有反应。每个键都要有自己的判断，字母用小写。',
      },
      when: (yours, _expected, _key, current) => yours === current,
    },
  ],
});
