import { defineExercise, oneOf } from '#authoring/exercise.ts';
import { pick } from '#games/engine/random.ts';
import type { Direction } from '#games/engine/types.ts';
import { DIRECTIONS } from '#games/puzzle/board.ts';
import { directionForKey } from '#games/puzzle/rules/direction-for-key.ts';
import { scenario } from './scenario.ts';

const OPPOSITE: Record<Direction, Direction> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

const OTHER_KEYS = ['Enter', 'Escape', 'Tab', 'Shift', 'PageUp', 'PageDown', ' ', 'x', '7', 'Home'];

export const exercise = defineExercise({
  solution: directionForKey,
  returns: oneOf(...DIRECTIONS, null),
  scenario,
  hue: 'orange',
  cases: [
    { about: { en: 'The up arrow', zh: '上方向键' }, args: ['ArrowUp'] },
    { about: { en: 'The down arrow', zh: '下方向键' }, args: ['ArrowDown'] },
    { about: { en: 'The left arrow', zh: '左方向键' }, args: ['ArrowLeft'] },
    { about: { en: 'The right arrow', zh: '右方向键' }, args: ['ArrowRight'] },
    { about: { en: 'A key that is not an arrow', zh: '不是方向键的键' }, args: ['Enter'] },
  ],
  generate: (random): [string] => [pick(random, OTHER_KEYS)],
  mistakes: [
    {
      id: 'single-equals',
      like: (key): Direction => (key === 'ArrowUp' ? 'up' : 'down'),
      message: {
        en: "Nearly every key gives `'down'`. Look for a single `=`, which stores a value. Asking whether two things are equal takes three: `===`.",
        zh: "几乎每个键都得到了 `'down'`。看看是不是只写了一个 `=`：那是赋值。问“是否相等”要写三个：`===`。",
      },
    },
  ],
  signs: [
    {
      id: 'missing-key',
      when: (yours) => yours === null,
      seen: {
        en: "No `if` caught this key, so the function reached `return null`. Each arrow needs a line above that one, with its name spelt exactly: `'ArrowLeft'` has two capitals and no space.",
        zh: "没有哪个 `if` 接住这个键，函数一直走到了 `return null`。每个方向键都要在它上面有一行，名字也得一字不差：`'ArrowLeft'` 有两个大写字母，中间没有空格。",
      },
    },
    {
      id: 'any-key',
      when: (_yours, expected) => expected === null,
      seen: {
        en: 'A key that is not an arrow moves a tile. Give each arrow its own `if`, and keep `return null` as the last line.',
        zh: '不是方向键的键也会让方块动。每个方向键各用一个 `if`，最后一行仍然是 `return null`。',
      },
    },
    {
      id: 'opposite',
      when: (yours, expected) => expected !== null && yours === OPPOSITE[expected],
      seen: {
        en: "This key sends the tile the opposite way. The arrow shows where the tile goes: `'ArrowLeft'` means `'left'`. If you copied a line, check the word after `return`.",
        zh: "这个键让方块往反方向走了。箭头指的就是方块要去的方向：`'ArrowLeft'` 对应 `'left'`。如果这一行是复制来的，看看 `return` 后面的词改了没有。",
      },
    },
    {
      id: 'copied-line',
      when: (yours, expected) => yours !== expected,
      seen: {
        en: 'This key gives another key’s direction. A copied line needs two changes: the key’s name, and the word after `return`.',
        zh: '这个键得到了别的键的方向。复制来的那一行要改两处：键的名字，还有 `return` 后面的词。',
      },
    },
  ],
});
