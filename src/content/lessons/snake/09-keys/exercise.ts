import { defineExercise, oneOf } from '#authoring/exercise.ts';
import type { Direction } from '#games/engine/types.ts';
import { DIRECTIONS } from '#games/snake/body.ts';
import { KEY_FOR } from '#games/snake/keys.ts';
import { steer } from '#games/snake/rules/steer.ts';
import { game } from './scenario.ts';

type Args = [key: string, current: Direction];

const OPPOSITE: Record<string, Direction> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

/** A `steer` that obeys the keys for these ways, even straight back, and no others. */
const obeying =
  (...ways: Direction[]) =>
  (...[key, current]: Args): Direction =>
    ways.find((way) => KEY_FOR[way] === key) ?? current;

const wayOf = (key: string): Direction | undefined =>
  DIRECTIONS.find((way) => KEY_FOR[way] === key);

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
  everyInput: () =>
    ['', ...'abcdefghijklmnopqrstuvwxyz'].flatMap((key) =>
      DIRECTIONS.map((current): Args => [key, current]),
    ),
  mistakes: [
    ...[
      obeying('up', 'down'),
      (...[key, current]: Args) => (key === 'w' || key === 's' ? steer(key, current) : current),
    ].map((like) => ({
      id: 'two-keys',
      message: {
        en: "A and D do nothing yet. Each needs its own link in the chain, with a small letter: `'a'` and `'d'`.",
        zh: "A 和 D 还不起作用。给它们各接一段判断，字母用小写：`'a'` 和 `'d'`。",
      },
      like,
    })),
    {
      id: 'turns-back',
      message: {
        en: 'All four keys turn the snake, even straight back into its neck. Take a key only if `current` is not its opposite.',
        zh: '四个键都能转向了，可是连直接掉头也照办，会撞进自己的脖子。只有 `current` 不是相反方向时，才能转。',
      },
      like: obeying(...DIRECTIONS),
    },
    {
      id: 'never-turns',
      message: {
        en: "No key ever turns the snake. Keys arrive as small letters, so W is `'w'`. It should give `'up'` unless `current` is `'down'`.",
        zh: "哪个键都不能让蛇转向。传进来的是小写字母，W 键就是 `'w'`；只要 `current` 不是 `'down'`，它就该返回 `'up'`。",
      },
      like: obeying(),
    },
    {
      id: 'either-test',
      message: {
        en: 'The snake turns up or down without its key, as if one half of a test were enough. Both halves must be true, so join them with `&&`.',
        zh: '没按对应的键，蛇也会向上或向下转，好像条件成立一半就够了。两半必须都成立，要用 `&&` 连接。',
      },
      like: (key, current) => (key === 'w' || current !== 'down' ? 'up' : 'down'),
    },
  ],
  signs: [
    {
      id: 'other-keys-turn',
      seen: {
        en: 'None of W, A, S and D was pressed, yet the snake turned. It should keep its `current` direction.',
        zh: 'W、A、S、D 一个都没按，蛇却转了向。它应该保持当前的方向 `current`。',
      },
      when: (_yours, _expected, key) => !wayOf(key),
    },
    {
      id: 'into-the-neck',
      seen: {
        en: 'The snake turned straight back, into its own neck. No key should make it do that.',
        zh: '蛇直接掉头，撞进了自己的脖子。按哪个键都不该这样。',
      },
      when: (yours, _expected, _key, current) => yours === OPPOSITE[current],
    },
    {
      id: 'key-ignored',
      seen: {
        en: 'This key should turn the snake, since the turn is not straight back. It did nothing.',
        zh: '这次不是掉头，蛇应该听这个键的，可它没有转。',
      },
      when: (yours, _expected, _key, current) => yours === current,
    },
    {
      id: 'wrong-turn',
      seen: {
        en: 'The snake turned a way that this key does not point. W is up, S is down, A is left and D is right.',
        zh: '蛇转的方向和按键对不上。W 向上，S 向下，A 向左，D 向右。',
      },
      when: (yours, _expected, key, current) => yours !== current && yours !== wayOf(key),
    },
  ],
});
