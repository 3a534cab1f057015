import { aGrid, defineExercise } from '#authoring/exercise.ts';
import { blocksGame } from '#games/blocks/game.ts';
import { PIECES, SMALL_PIECES } from '#games/blocks/pieces.ts';
import { cellsOf, emptyGrid, gridFrom } from '#games/engine/grid.ts';
import type { Grid } from '#games/engine/types.ts';
import { drawPieceNumbers, withOverlay } from '../overlays.ts';
import { turnInPlace } from './in-place.ts';
import { mirror } from './listings.ts';
import { rotate } from './solution.ts';

const upsideDown = (piece: Grid): Grid => [...piece].reverse();
const halfTurn = (piece: Grid): Grid => rotate(rotate(piece));
const blocksIn = (grid: Grid): number => cellsOf(grid).filter(({ value }) => value !== 0).length;

const MIRROR = {
  en: 'That is a mirror image, and a mirror is not a turn: no turning can make this shape. Rows become columns, but one of them must also run backwards.',
  zh: '这是镜像，不是旋转：方块怎么转也转不成这个样子。行要变成列，而且有一个方向要倒过来数。',
};

const FLIPPED = {
  en: 'The piece has flipped over, as in a mirror, but its rows are still rows. In a turn, `row` and `col` change places.',
  zh: '方块像照镜子一样翻了个面，可是行还是行。旋转的时候，`row` 和 `col` 要换位置。',
};

export const exercise = defineExercise({
  solution: rotate,
  returns: aGrid,
  hue: 'blue',
  scenario: {
    // The hole takes the stick after exactly one turn.
    game: withOverlay(
      blocksGame({
        pieces: SMALL_PIECES,
        opening: [PIECES.stick, PIECES.hook],
        well: '####...####/####.######',
        at: { row: 2, col: 4 },
      }),
      drawPieceNumbers,
    ),
  },
  cases: [
    { about: { en: 'The walking stick', zh: '拐杖形' }, args: [PIECES.stick.grid] },
    {
      about: { en: 'One block, in a corner', zh: '角上只有一格' },
      args: [gridFrom('100/000/000')],
    },
    { about: { en: 'The whole top row', zh: '最上面一整行' }, args: [gridFrom('111/000/000')] },
    { about: { en: 'The zigzag', zh: '闪电形' }, args: [PIECES.zigzag.grid] },
    { about: { en: 'The stick, lying down', zh: '躺下的拐杖' }, args: [gridFrom('000/111/100')] },
  ],
  // The nine binary digits of each number below 512 are the nine cells.
  everyInput: () =>
    Array.from({ length: 512 }, (_, n): [Grid] => [
      emptyGrid(3, 3).map((cells, row) => cells.map((_, col) => (n >> (row * 3 + col)) & 1)),
    ]),
  mistakes: [
    {
      id: 'unchanged',
      like: (piece) => piece,
      message: {
        en: 'The piece came back just as it went in. Each number has to move to a new place in `turned`.',
        zh: '方块原样回来了，一点也没转。每个数都要搬到 `turned` 里的新位置上。',
      },
    },
    {
      id: 'clockwise',
      like: (piece) => rotate(halfTurn(piece)),
      message: {
        en: 'So close: this turn is clockwise, and the game turns anticlockwise. The top row should end up down the left side, not the right.',
        zh: '就差一点：你转的是顺时针，游戏要的是逆时针。最上面一行应该转到左边，而不是右边。',
      },
    },
    { id: 'mirror', like: mirror, message: MIRROR },
    {
      id: 'other-mirror',
      like: (piece) => halfTurn(mirror(piece)),
      message: {
        en: 'That is a mirror image, and a mirror is not a turn. Both numbers run backwards here, and only one of them should.',
        zh: '这是镜像，不是旋转。行号和列号都倒过来了，其实只有一个要倒过来。',
      },
    },
    { id: 'upside-down', like: upsideDown, message: FLIPPED },
    { id: 'back-to-front', like: (piece) => halfTurn(upsideDown(piece)), message: FLIPPED },
    {
      id: 'half-turn',
      like: halfTurn,
      message: {
        en: 'That is half a turn, and one press should make a quarter. The old column gives the new row, and the old row gives the new column.',
        zh: '你转了半圈，按一下应该只转四分之一圈。新的行号要由原来的列号算出，新的列号就是原来的行号。',
      },
    },
    {
      id: 'no-copy',
      like: (piece) => turnInPlace(piece),
      message: {
        en: 'The places are right, but you read from the grid that you are writing to, so some numbers are gone before they move. Read from `piece`, and write to `turned`.',
        zh: '位置算对了，可是你读的和写的是同一个网格，有些数还没搬走就被盖掉了。要从 `piece` 里读，往 `turned` 里写。',
      },
    },
    {
      id: 'ones-only',
      like: (piece) =>
        rotate(piece).map((cells, row) => cells.map((value, col) => value || piece[row][col])),
      message: {
        en: 'The blocks reach their new places, but also stay in their old ones. Move every number, the 0s too.',
        zh: '小方格到了新位置，原来的位置上却还留着。每个数都要搬，0 也一样。',
      },
    },
  ],
  signs: [
    {
      id: 'lost-blocks',
      when: (yours, expected) => blocksIn(yours) !== blocksIn(expected),
      seen: {
        en: 'A turn never adds or loses a block, but here the number of blocks has changed.',
        zh: '旋转不会多出格子，也不会弄丢格子，可这里的格子数变了。',
      },
    },
  ],
});
