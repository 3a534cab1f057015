import type { Mistake, Sign } from '#authoring/exercise.ts';
import type { Direction } from '#games/engine/types.ts';
import { DIRECTIONS, sameBoard, type Board } from '#games/puzzle/board.ts';
import { slide } from '#games/puzzle/rules/slide.ts';
import { swapped } from '../boards.ts';
import { OFFSETS } from './offsets.ts';

type Rule = typeof slide;

/** The rule, but with `other` in charge of these directions. */
const except =
  (directions: readonly Direction[], other: Rule): Rule =>
  (board, direction) =>
    (directions.includes(direction) ? other : slide)(board, direction);

const stay: Rule = (board) => board;

const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;
const moveGap: Rule = (board, direction) => slide(board, OPPOSITE[direction]);

/** Slides with no edges but the two ends of the array. */
const alongArray: Rule = (board, direction) => {
  const gap = board.indexOf(0);
  const from = gap + OFFSETS[direction];
  return from in board ? swapped(board, gap, from) : board;
};

const guardedByRow: Rule = (board, direction) => {
  const row = Math.floor(board.indexOf(0) / 3);
  return (direction === 'left' ? row < 2 : row > 0) ? alongArray(board, direction) : board;
};

const SIDEWAYS: Direction[][] = [['left', 'right'], ['left'], ['right']];

export const mistakes: Mistake<Parameters<Rule>, Board>[] = [
  {
    id: 'only-up',
    like: except(['down', 'left', 'right'], stay),
    message: {
      en: 'Tiles slide up, but no other way yet. Each of the other three directions needs an `if` of its own, which sets `from`.',
      zh: '方块现在只会向上滑。另外三个方向，也要各写一个 `if`，算出 `from`。',
    },
  },
  {
    id: 'not-sideways',
    like: except(['left', 'right'], stay),
    message: {
      en: 'Up and down are right, but no tile ever slides sideways. The tiles beside the gap are at `gap + 1` and `gap - 1`.',
      zh: '上下都对了，可方块从不左右滑动。空位两边的方块在 `gap + 1` 和 `gap - 1`。',
    },
  },
  ...[
    except(['left', 'right'], moveGap),
    except(['down', 'left', 'right'], moveGap),
    except(DIRECTIONS, moveGap),
  ].map((like) => ({
    id: 'moved-gap',
    like,
    message: {
      en: 'Left and right move the gap that way, but an arrow names the way that the tile goes. A tile that slides left starts on the right of the gap.',
      zh: '按左右键时，朝那个方向走的是空位，可按键说的是方块的方向。向左滑的方块，原来在空位的右边。',
    },
  })),
  ...SIDEWAYS.map((ways) => except(ways, alongArray)).map((like) => ({
    id: 'wraps',
    like,
    message: {
      en: 'At the side of the board, a tile jumps in from another row. Those two places are neighbours in the array, but not on the board: test `col` before moving sideways.',
      zh: '空位靠边时，有方块从另一行跳了过来。这两个位置在数组里相邻，在棋盘上却不相邻：左右移动之前，先检查 `col`。',
    },
  })),
  ...SIDEWAYS.map((ways) => except(ways, guardedByRow)).map((like) => ({
    id: 'tests-row',
    like,
    message: {
      en: 'A sideways move depends on the gap’s row. It is the column that says whether there is a tile beside the gap, so test `col`.',
      zh: '能不能左右滑，现在取决于空位在哪一行。可空位旁边有没有方块，要看它在哪一列，所以该检查 `col`。',
    },
  })),
];

export const signs: Sign<Parameters<Rule>, Board>[] = [
  {
    id: 'stuck',
    when: (yours, _expected, board) => sameBoard(yours, board),
    seen: {
      en: 'There is a tile that can slide this way into the gap, but nothing moved.',
      zh: '有一个方块可以朝这个方向滑进空位，结果却没动。',
    },
  },
  {
    id: 'half-swap',
    when: (yours) => yours.length === 9 && new Set(yours).size < 9,
    seen: {
      en: 'A number appears twice. A move changes two places: the tile goes into the gap, and 0 goes where the tile was.',
      zh: '有个数出现了两次。走一步要改两个位置：方块进入空位，方块原来的位置变成 0。',
    },
  },
  {
    id: 'from-another-row',
    when: (yours, _expected, ...given) => sameBoard(yours, alongArray(...given)),
    seen: {
      en: 'A tile jumped in from another row. Those two places are neighbours in the array, but not on the board, so nothing should move.',
      zh: '有个方块从另一行跳了过来。这两个位置在数组里相邻，在棋盘上却不相邻，所以不该有方块移动。',
    },
  },
  {
    id: 'blocked',
    when: (_yours, expected, board) => sameBoard(expected, board),
    seen: {
      en: 'No tile can slide this way into the gap, so the board should stay as it is.',
      zh: '没有方块能朝这个方向滑进空位，棋盘应该保持原样。',
    },
  },
  {
    id: 'wrong-way',
    when: (yours, _expected, ...given) => sameBoard(yours, moveGap(...given)),
    seen: {
      en: 'Here the gap went the way of the arrow. It is the tile that should go that way, so it comes from the opposite side.',
      zh: '这一步里，朝箭头方向走的是空位。该朝这个方向走的是方块，所以它要从相反的一侧过来。',
    },
  },
  {
    id: 'wrong-tile',
    when: () => true,
    seen: {
      en: 'One tile should move: the one next to the gap that can slide this way. In the array, tiles beside the gap are 1 away, and those above and below are 3 away.',
      zh: '该动的只有一个方块：紧挨着空位、能朝这个方向滑的那个。在数组里，空位左右的方块和它相差 1，上下的相差 3。',
    },
  },
];
