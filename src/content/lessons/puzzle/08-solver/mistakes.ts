import type { Mistake, Sign } from '#authoring/exercise.ts';
import type { Board } from '#games/puzzle/board.ts';
import { distanceToGoal } from '#games/puzzle/rules/distance-to-goal.ts';
import { stepsHome, tilesAstray, tripHome } from './estimates.ts';

/** The rule with another sum for each tile. Its rows and columns from home keep their signs. */
const summing =
  (steps: (rows: number, cols: number) => number) =>
  (board: Board): number => {
    const trips = [1, 2, 3, 4, 5, 6, 7, 8].map((tile) => tripHome(board, tile));
    return trips.reduce((total, { rows, cols }) => total + steps(rows, cols), 0);
  };

export const mistakes: Mistake<[board: Board], number>[] = [
  {
    id: 'no-estimate',
    like: () => 0,
    message: {
      en: 'Every board is said to be 0 from the goal, so the search has nothing to steer by. Add each tile’s rows and columns from home to `total`, and return that.',
      zh: '每个局面都说离目标是 0，搜索就没了方向。把每个方块离家的行数和列数加到 `total` 上，最后返回它。',
    },
  },
  {
    id: 'counts-gap',
    like: (board) => distanceToGoal(board) + stepsHome(board, 0),
    message: {
      en: 'The gap is being counted, which makes one move look like two. Sum over tiles 1 to 8 only.',
      zh: '空位也算进去了，一步就被估成了两步。只加方块 1 到 8。',
    },
  },
  ...[
    summing((rows, cols) => rows + cols),
    summing((rows, cols) => -rows - cols),
    summing((rows, cols) => Math.abs(rows) + cols),
    summing((rows, cols) => rows + Math.abs(cols)),
  ].map((like) => ({
    id: 'cancelled',
    like,
    message: {
      en: 'Distances in opposite directions are cancelling out. Put each difference inside `Math.abs( )`.',
      zh: '方向相反的距离互相抵消了。把每个差都放进 `Math.abs( )` 里。',
    },
  })),
  {
    id: 'one-abs',
    like: summing((rows, cols) => Math.abs(rows + cols)),
    message: {
      en: 'A tile’s rows and columns can cancel each other, as they are added before the minus signs are dropped. Give each its own `Math.abs`, and add them afterwards.',
      zh: '行和列是先相加、再去掉负号的，所以会互相抵消。各用一个 `Math.abs`，然后再相加。',
    },
  },
  {
    id: 'rows-only',
    like: summing((rows) => Math.abs(rows)),
    message: {
      en: 'Only rows are counted. A tile must cross columns to get home too.',
      zh: '只算了行。方块回家还要跨过列。',
    },
  },
  {
    id: 'columns-only',
    like: summing((_rows, cols) => Math.abs(cols)),
    message: {
      en: 'Only columns are counted. A tile must cross rows to get home too.',
      zh: '只算了列。方块回家还要跨过行。',
    },
  },
  {
    id: 'rows-twice',
    like: summing((rows) => 2 * Math.abs(rows)),
    message: {
      en: 'Rows are counted twice, and columns never. One of the two differences should be between the `col` values.',
      zh: '行算了两遍，列却没算。两个差里，应该有一个是 `col` 的差。',
    },
  },
  {
    id: 'counts-tiles',
    like: tilesAstray,
    message: {
      en: 'This counts the tiles that are away from home, which is a weak guess. Add up how far away each one is, and the search has far less to do.',
      zh: '这数的是有几个方块不在家，估得太粗了。改成把每个方块离家的距离加起来，搜索会省力得多。',
    },
  },
  {
    id: 'first-only',
    like: (board) => stepsHome(board, 1),
    message: {
      en: 'Only tile 1 counts. Return the total once all eight are in it, below the loop’s closing `}`.',
      zh: '只算了方块 1。八个方块都加完才能返回总数，所以 `return` 要写在循环的 `}` 后面。',
    },
  },
  ...[
    (board: Board) => stepsHome(board, 8),
    (board: Board) => Math.abs(tripHome(board, 8).cols),
  ].map((like) => ({
    id: 'last-only',
    like,
    message: {
      en: 'Only tile 8 counts. Each tile’s share must be added to the same total: `+=` adds to it, where `=` would replace it.',
      zh: '只算了方块 8。每个方块的距离都要加到同一个总数上：`+=` 是往上加，`=` 会把总数换掉。',
    },
  })),
];

export const signs: Sign<[board: Board], number>[] = [
  {
    id: 'below-zero',
    when: (yours) => yours < 0,
    seen: {
      en: 'A distance is never below 0, whichever way a tile has to go.',
      zh: '不管方块要往哪边走，距离都不会小于 0。',
    },
  },
  {
    id: 'too-high',
    when: (yours, expected) => yours > expected,
    seen: {
      en: 'That is too high. Each of tiles 1 to 8 adds the rows and the columns between it and its home, and the gap adds nothing.',
      zh: '估得太大了。方块 1 到 8 各加上自己离家的行数和列数，空位不算。',
    },
  },
  {
    id: 'too-low',
    when: (yours, expected) => yours < expected,
    seen: {
      en: 'That is too low. Each of tiles 1 to 8 adds both the rows and the columns between it and its home.',
      zh: '估得太小了。方块 1 到 8，每一个离家的行数和列数都要加上。',
    },
  },
];
