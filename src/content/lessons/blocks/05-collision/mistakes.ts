import type { Mistake, Sign } from '#authoring/exercise.ts';
import { canMove } from '#games/blocks/rules/can-move.ts';
import { filledCells } from '#games/blocks/rules/filled-cells.ts';
import { COLS, ROWS } from '#games/blocks/state.ts';
import { cellsOf } from '#games/engine/grid.ts';
import type { Cell, Grid } from '#games/engine/types.ts';
import { onlyThree } from '../only-three.ts';
import type { Position } from '../samples.ts';
import { probe, type Obstacle } from './obstacles.ts';

/** The rule with other limits to the well, or blind to the pile, or testing other cells. */
function ruleWith({
  top = 0,
  left = 0,
  bottom = ROWS - 1,
  right = COLS - 1,
  seesPile = true,
  tested = filledCells,
}) {
  return (well: Grid, piece: Grid, at: Cell): boolean =>
    tested(piece)
      .map(({ row, col }) => [at.row + row, at.col + col])
      .every(([row, col]) => {
        const isInside = row >= top && row <= bottom && col >= left && col <= right;
        return isInside && !(seesPile && well[row]?.[col] === 1);
      });
}

export const mistakes: Mistake<Position, boolean>[] = [
  ...onlyThree((seen) => (well: Grid, piece: Grid, at: Cell) => canMove(well, seen(piece), at)),
  {
    id: 'left-wall-only',
    like: ruleWith({ right: Infinity, bottom: Infinity, seesPile: false }),
    message: {
      en: 'Only the left wall stops a piece. Test the right wall next: the last column is 10, so column 11 is already outside.',
      zh: '现在只有左墙挡得住方块。接着判断右墙：最后一列是第 10 列，第 11 列就已经在墙外了。',
    },
  },
  {
    id: 'walls-only',
    like: ruleWith({ bottom: Infinity, seesPile: false }),
    message: {
      en: 'Both walls work, but the floor and the settled blocks stop nothing. Test the floor, `row >= 16`, and after it `well[row][col]`.',
      zh: '两面墙都挡得住了，井底和落定的小方格还挡不住。先判断井底 `row >= 16`，再看 `well[row][col]`。',
    },
  },
  {
    id: 'no-pile',
    like: ruleWith({ seesPile: false }),
    message: {
      en: 'The walls and the floor work, but settled blocks stop nothing. Refuse a place where `well[row][col]` is 1.',
      zh: '墙和井底都挡得住了，落定的小方格还挡不住。`well[row][col]` 是 1 的位置也要拒绝。',
    },
  },
  {
    id: 'no-right-wall',
    like: ruleWith({ right: Infinity }),
    message: {
      en: 'The right wall stops nothing. The last column is 10, so refuse a block when `col >= 11`.',
      zh: '右墙挡不住方块。最后一列是第 10 列，所以 `col >= 11` 就要拒绝。',
    },
  },
  {
    id: 'one-column-too-many',
    like: ruleWith({ right: COLS }),
    message: {
      en: 'A block may go one column into the right wall. The 11 columns are numbered 0 to 10, so column 11 must be refused too.',
      zh: '小方格能钻进右墙一列。11 列的编号是 0 到 10，所以第 11 列也要拒绝。',
    },
  },
  {
    id: 'no-floor',
    like: ruleWith({ bottom: Infinity }),
    message: {
      en: 'The floor stops nothing. The last row is 15, so refuse a block when `row >= 16`.',
      zh: '井底挡不住方块。最后一行是第 15 行，所以 `row >= 16` 就要拒绝。',
    },
  },
  ...[
    ruleWith({ right: COLS - 2 }),
    ruleWith({ bottom: ROWS - 2 }),
    ruleWith({ right: COLS - 2, bottom: ROWS - 2 }),
  ].map((like) => ({
    id: 'stops-short',
    like,
    message: {
      en: 'The piece is stopped one cell early. Column 10 and row 15 are still inside the well: the outside begins at column 11 and row 16.',
      zh: '方块提前一格就被拦住了。第 10 列和第 15 行都还在井里，从第 11 列、第 16 行起才算外面。',
    },
  })),
  ...[ruleWith({ top: 1 }), ruleWith({ left: 1 }), ruleWith({ top: 1, left: 1 })].map((like) => ({
    id: 'refuses-0',
    like,
    message: {
      en: 'The piece is kept one cell away from the edge of the well. Counting starts at 0, so row 0 and column 0 are inside: only a number below 0 is outside.',
      zh: '方块总是离井边还差一格就被拦住。编号从 0 开始，第 0 行和第 0 列都在井里，小于 0 才算外面。',
    },
  })),
  {
    id: 'first-block-only',
    like: ruleWith({ tested: (piece) => filledCells(piece).slice(0, 1) }),
    message: {
      en: 'The piece’s first block decides the whole answer. One bad block is enough for `false`, but `true` must wait until every block has passed.',
      zh: '只看第一个小方格就下了结论。有一格不行就可以回答 `false`，但要每一格都查完才能回答 `true`。',
    },
  },
  {
    id: 'zeros-count',
    like: ruleWith({ tested: cellsOf }),
    message: {
      en: 'The piece’s 0s are stopped as if they were blocks. Test a cell only when `piece[r][c] === 1`.',
      zh: '方块里的 0 也被当成小方格拦住了。只有 `piece[r][c] === 1` 的格子才需要判断。',
    },
  },
];

/** A yes, although a block has run into this obstacle. */
function passes(obstacle: Obstacle): Sign<Position, boolean>['when'] {
  return (yours, _expected, ...position) =>
    yours && probe(...position).some((block) => block.obstacle === obstacle);
}

export const signs: Sign<Position, boolean>[] = [
  {
    id: 'left-wall',
    when: passes('left'),
    seen: {
      en: 'A block is beyond the left wall here, so the answer should be `false`. The first column is 0.',
      zh: '这里有小方格在左墙外，应该回答 `false`。最左边是第 0 列。',
    },
  },
  {
    id: 'right-wall',
    when: passes('right'),
    seen: {
      en: 'A block is beyond the right wall here, so the answer should be `false`. The last column is 10.',
      zh: '这里有小方格在右墙外，应该回答 `false`。最后一列是第 10 列。',
    },
  },
  {
    id: 'floor',
    when: passes('floor'),
    seen: {
      en: 'A block is below the floor here, so the answer should be `false`. The last row is 15.',
      zh: '这里有小方格在井底下面，应该回答 `false`。最后一行是第 15 行。',
    },
  },
  {
    id: 'settled-blocks',
    when: passes('block'),
    seen: {
      en: 'A block of the piece is in the same cell as a settled block, so the answer should be `false`.',
      zh: '方块有一格和落定的小方格重叠了，应该回答 `false`。',
    },
  },
  {
    id: 'too-strict',
    when: (yours) => !yours,
    seen: {
      en: 'This place is free, so the answer should be `true`. Only the piece’s 1s count, and each is in an empty cell of the well.',
      zh: '这个位置放得下，应该回答 `true`。只有方块里的 1 才算数，它们都在井里的空位上。',
    },
  },
];
