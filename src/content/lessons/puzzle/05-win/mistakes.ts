import type { Mistake, Sign } from '#authoring/exercise.ts';
import { GOAL, sameBoard, type Board } from '#games/puzzle/board.ts';

/** The rule that looks only at the indexes from `first` to `last`. */
const looksAt =
  (first: number, last: number) =>
  (board: Board): boolean =>
    sameBoard(board.slice(first, last + 1), GOAL.slice(first, last + 1));

export const mistakes: Mistake<[board: Board], boolean>[] = [
  {
    id: 'always',
    like: () => true,
    message: {
      en: 'Every board that was tried counts as a win. Before `return true`, look at each tile, and return `false` at the first that is out of place.',
      zh: '试过的局面全都算赢了。在 `return true` 之前，要逐个检查方块，一发现不在家的就返回 `false`。',
    },
  },
  {
    id: 'never',
    like: () => false,
    message: {
      en: 'Every board that was tried is refused, even the goal. In the goal, index `i` holds `i + 1` only from 0 to 7: index 8 holds the gap, not a 9. Once those eight are right, the answer is `true`.',
      zh: '试过的局面全都没通过，连目标局面也是。在目标局面里，下标 `i` 上是 `i + 1`，但只到下标 7 为止：下标 8 上是空位，不是 9。这八个都对，就该返回 `true`。',
    },
  },
  {
    id: 'one-out',
    like: (board) => board.every((tile, index) => tile === index),
    message: {
      en: 'The board that wins has each tile at its own index, with the gap first. Indexes start at 0 and tiles at 1, so index `i` should hold `i + 1`.',
      zh: '现在算赢的，是空位在最前、方块号码等于下标的局面。下标从 0 数起，方块从 1 数起，所以下标 `i` 上应该是 `i + 1`。',
    },
  },
  {
    id: 'first-only',
    like: looksAt(0, 0),
    message: {
      en: 'Only the first tile decides the answer. Say `true` only once all eight have been seen: below the loop’s closing `}`, since a `return` inside ends the loop at once.',
      zh: '结果只取决于第一个方块。八个都看完才能返回 `true`，所以它要写在循环的 `}` 后面：写在里面，循环马上就结束了。',
    },
  },
  {
    id: 'any-tile',
    like: (board) => board.some((tile, index) => tile === index + 1),
    message: {
      en: 'One tile at home is taken for a win. Turn the test round: one tile away from home is enough for `false`.',
      zh: '有一个方块在家就算赢了。把判断反过来：只要有一个不在家，就返回 `false`。',
    },
  },
  {
    id: 'last-only',
    like: looksAt(7, 7),
    message: {
      en: 'Only index 7 decides the answer. One tile out of place, anywhere, is enough: return `false` as soon as you find it.',
      zh: '结果只取决于下标 7。不管在哪里，只要有一个方块不在家就不算赢：一发现就返回 `false`。',
    },
  },
  {
    id: 'gap-only',
    like: looksAt(8, 8),
    message: {
      en: 'Any board with the gap in its corner counts as a win, but the tiles can still be jumbled. Check all eight of them.',
      zh: '空位在角上就算赢了，可方块仍然可能是乱的。八个方块都要检查。',
    },
  },
  ...[looksAt(0, 6), looksAt(0, 5)].map((like) => ({
    id: 'stops-short',
    like,
    message: {
      en: 'A wrong tile at index 7 goes unnoticed. The check must reach that index, so let the loop run while `i < 8`.',
      zh: '下标 7 上的方块不对，却没被发现。要一直检查到下标 7，循环的条件应该是 `i < 8`。',
    },
  })),
  {
    id: 'starts-late',
    like: looksAt(1, 7),
    message: {
      en: 'A wrong tile at index 0 goes unnoticed. Indexes start at 0, so the check must start there too.',
      zh: '下标 0 上的方块不对，却没被发现。下标从 0 数起，检查也要从 0 开始。',
    },
  },
  {
    id: 'gap-anywhere',
    like: (board) => board.filter((tile) => tile !== 0).join('') === '12345678',
    message: {
      en: 'Tiles in order count as a win wherever the gap is. Each tile must be in its own place, which leaves the gap last.',
      zh: '只要方块顺序对，不管空位在哪里都算赢了。每个方块都得在自己的位置上，这样空位只能在最后。',
    },
  },
];

export const signs: Sign<[board: Board], boolean>[] = [
  {
    id: 'goal-refused',
    when: (_yours, expected) => expected,
    seen: {
      en: 'This is the goal: tiles 1 to 8 are at indexes 0 to 7, and the gap is last. It should count as a win.',
      zh: '这就是目标局面：方块 1 到 8 在下标 0 到 7 上，空位在最后。它应该算赢。',
    },
  },
  {
    id: 'not-home',
    when: (yours) => yours,
    seen: {
      en: 'Not every tile on this board is home, so it should not count as a win.',
      zh: '这个局面里还有方块不在家，不该算赢。',
    },
  },
];
