import type { Mistake, Sign } from '#authoring/exercise.ts';
import type { Board } from '#games/puzzle/board.ts';
import { isSolvable } from '#games/puzzle/rules/is-solvable.ts';
import { inversionsOf, pairsOf } from './inversions.ts';

const isEven = (pairs: unknown[]): boolean => pairs.length % 2 === 0;

/** The rule with the gap's row added to the count, when the top row is number `top`. */
const addingRow =
  (top: number) =>
  (board: Board): boolean =>
    (inversionsOf(board).length + top + Math.floor(board.indexOf(0) / 3)) % 2 === 0;

export const mistakes: Mistake<[board: Board], boolean>[] = [
  {
    id: 'accepts-all',
    like: () => true,
    message: {
      en: 'Every deal that was tried is let through, as in the article. Add 1 to `inversions` for each pair that is the wrong way round, and return whether the total is even.',
      zh: '试过的开局全都被放行了，和原文一样。每找到一对顺序反了的方块，就给 `inversions` 加 1，最后返回总数是不是偶数。',
    },
  },
  {
    id: 'backwards',
    like: (board) => !isSolvable(board),
    message: {
      en: 'Every answer is the wrong way round. The goal has 0 inversions, so it is an even count that can be solved.',
      zh: '每个答案都正好反了。目标局面有 0 个逆序对，所以有解的是偶数。',
    },
  },
  {
    id: 'counts-gap',
    like: (board) => isEven(pairsOf(9).filter(([i, j]) => board[i] > board[j])),
    message: {
      en: 'These are the answers that come of counting the gap as a tile. Every tile is bigger than 0, so skip the pair when `board[j]` is 0.',
      zh: '把空位也当成方块来数，就会得到这些答案。每个方块都比 0 大，所以 `board[j]` 是 0 时，要跳过这一对。',
    },
  },
  ...[addingRow(0), addingRow(1)].map((like) => ({
    id: 'adds-gap-row',
    like,
    message: {
      en: 'The answer changes with the gap’s row. That is the rule for a board four tiles wide. On this one, only the inversions matter.',
      zh: '答案会随着空位所在的行改变。那是每行四格的棋盘的规则；在这个棋盘上，只看逆序对就够了。',
    },
  })),
  {
    id: 'neighbours-only',
    like: (board) => isEven(inversionsOf(board).filter(([i, j]) => j === i + 1)),
    message: {
      en: 'Only tiles side by side count as inversions. A pair can be any distance apart, so compare each tile with every later one.',
      zh: '只有紧挨着的方块被算成了逆序对。逆序对可以隔得很远，每个方块都要和它后面所有的方块比一比。',
    },
  },
  {
    id: 'stops-short',
    like: (board) => isEven(inversionsOf(board.slice(0, 8))),
    message: {
      en: 'The tile at index 8 is left out of the count. On a shuffled board the gap is seldom there, so `j` must reach 8 too.',
      zh: '下标 8 上的方块没有数进去。洗乱以后，那里多半不是空位，所以 `j` 也要走到 8。',
    },
  },
  {
    id: 'no-inversions',
    like: (board) => inversionsOf(board).length === 0,
    message: {
      en: 'Only boards with no inversions pass. Any even number will do: test the remainder, `inversions % 2`.',
      zh: '只有一个逆序对都没有的局面才通过。其实只要是偶数就行：看余数 `inversions % 2`。',
    },
  },
];

export const signs: Sign<[board: Board], boolean>[] = [
  {
    id: 'even-refused',
    when: (_yours, expected) => expected,
    seen: {
      en: 'Leaving out the gap, this board has an even number of inversions, so it can be solved.',
      zh: '不算空位，这个局面的逆序对有偶数个，所以有解。',
    },
  },
  {
    id: 'odd-let-through',
    when: (yours) => yours,
    seen: {
      en: 'Leaving out the gap, this board has an odd number of inversions, so it cannot be solved.',
      zh: '不算空位，这个局面的逆序对有奇数个，所以无解。',
    },
  },
];
