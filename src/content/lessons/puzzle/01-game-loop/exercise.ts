import { defineExercise, oneOf } from '#authoring/exercise.ts';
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

const NAMED_KEYS = 'Alt Backspace Control Delete End Escape F1 Home PageDown PageUp Shift Tab';

/** Every key that types a character, from the space to `~`, and the usual keys with names. */
function otherKeys(): [string][] {
  const characters = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  return [...NAMED_KEYS.split(' '), ...characters].map((key) => [key]);
}

/** The rule, but with other answers in place of some directions. */
function answering(instead: Partial<Record<Direction, Direction | null>>) {
  return (key: string): Direction | null => {
    const direction = directionForKey(key);
    const other = direction && instead[direction];
    return other === undefined ? direction : other;
  };
}

/** The arrows that may be left without a line, once at least one has been added. */
const UNFINISHED: Direction[][] = [
  ['down'],
  ['left'],
  ['right'],
  ['down', 'left'],
  ['down', 'right'],
  ['left', 'right'],
];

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
  edges: otherKeys,
  mistakes: [
    {
      id: 'only-up',
      like: answering({ down: null, left: null, right: null }),
      message: {
        en: "Only the up arrow gives a direction. Each of the others needs its own `if`, above `return null`, with its name spelt exactly: `'ArrowDown'` has two capitals and no space.",
        zh: "只有上方向键得到了方向。另外三个键各需要一个 `if`，写在 `return null` 上面，名字也得一字不差：`'ArrowDown'` 有两个大写字母，中间没有空格。",
      },
    },
    ...UNFINISHED.map((arrows) => ({
      id: 'missing-key',
      like: answering(Object.fromEntries(arrows.map((arrow) => [arrow, null]))),
      message: {
        en: 'This arrow still gives `null`. It needs its own `if`, above `return null`, with its name spelt exactly: two capitals and no space.',
        zh: '这个方向键得到的还是 `null`。它也需要一个 `if`，写在 `return null` 上面，名字要一字不差：两个大写字母，中间没有空格。',
      },
    })),
    {
      id: 'always-down',
      like: (key): Direction => (key === 'ArrowUp' ? 'up' : 'down'),
      message: {
        en: "Every key but the up arrow gives `'down'`. That answer is only for `key === 'ArrowDown'`.",
        zh: "除了上方向键，每个键都得到了 `'down'`。只有 `key === 'ArrowDown'` 时才该这样回答。",
      },
    },
    ...DIRECTIONS.map((direction) => ({
      id: 'any-key',
      like: (key: string) => directionForKey(key) ?? direction,
      message: {
        en: 'The arrows work, but every other key moves a tile too. Give each arrow its own `if`, and keep `return null` as the last line.',
        zh: '方向键都对了，可是别的键也会让方块动。每个方向键各用一个 `if`，最后一行仍然是 `return null`。',
      },
    })),
    ...DIRECTIONS.flatMap((arrow) =>
      DIRECTIONS.filter((other) => other !== arrow).map((other) => ({
        id: 'copied-line',
        like: answering({ [arrow]: other }),
        message: {
          en: `Just one key is wrong: it gives \`'${other}'\`, where \`'${arrow}'\` is wanted. If you copied its line, change the word after \`return\` too.`,
          zh: `只有一个键不对：它得到了 \`'${other}'\`，应该是 \`'${arrow}'\`。如果这一行是复制来的，\`return\` 后面的词也要改。`,
        },
      })),
    ),
  ],
  signs: [
    {
      id: 'no-direction',
      when: (yours) => yours === null,
      seen: {
        en: 'This arrow gives `null`, so it moves nothing. Each of the four arrows should give its own direction.',
        zh: '这个方向键得到了 `null`，按了也不会动。四个方向键都应该得到各自的方向。',
      },
    },
    {
      id: 'not-an-arrow',
      when: (_yours, expected) => expected === null,
      seen: {
        en: 'This key is not an arrow, but it gives a direction. It should give `null`.',
        zh: '这个键不是方向键，却得到了一个方向。它应该得到 `null`。',
      },
    },
    {
      id: 'opposite',
      when: (yours, expected) => expected !== null && yours === OPPOSITE[expected],
      seen: {
        en: "This key sends the tile the opposite way. The arrow shows where the tile goes: `'ArrowLeft'` means `'left'`.",
        zh: "这个键让方块往反方向走了。箭头指的就是方块要去的方向：`'ArrowLeft'` 对应 `'left'`。",
      },
    },
    {
      id: 'other-direction',
      when: (yours, expected) => yours !== expected,
      seen: {
        en: "This key gives another key’s direction. The arrow shows where the tile goes: `'ArrowLeft'` means `'left'`.",
        zh: "这个键得到了别的键的方向。箭头指的就是方块要去的方向：`'ArrowLeft'` 对应 `'left'`。",
      },
    },
  ],
});
