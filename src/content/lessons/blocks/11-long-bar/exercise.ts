import { aGrid, defineExercise } from '#authoring/exercise.ts';
import { blocksGame } from '#games/blocks/game.ts';
import { PIECES } from '#games/blocks/pieces.ts';
import { rotate } from '#games/blocks/rules/rotate.ts';
import { gridFrom } from '#games/engine/grid.ts';
import { randomIndex } from '#games/engine/random.ts';
import type { Grid } from '#games/engine/types.ts';
import { drawPieceNumbers, withOverlay } from '../overlays.ts';
import { everySize, everyTurn, oneBlock, randomPattern, turnedBy } from '../samples.ts';

const { bar, stick, square } = PIECES;

// Stood on end, the bar fills four rows at once.
const game = blocksGame({
  opening: [bar, bar, square],
  at: { row: 2, col: 4 },
  well: new Array(4).fill('#####.#####').join('/'),
});

const same = (one: Grid, other: Grid): boolean => JSON.stringify(one) === JSON.stringify(other);

type Turn = (piece: Grid) => Grid;

const clockwise: Turn = (piece) => turnedBy(piece, 3);
const mirror: Turn = (piece) => rotate(piece).reverse();

/** The turn, behind the starter's line that gives up on small pieces. */
function givingUp(turn: Turn): Turn {
  return (piece) => (piece.length < 3 ? piece : turn(piece));
}

/** The starter's turn: three rows, of which only the first three columns move. */
function turnThree(piece: Grid): Grid {
  const corner = piece.slice(0, 3).map((cells) => cells.slice(0, 3));
  return rotate(corner).map((cells, row) => [...cells, ...piece[row].slice(3)]);
}

/** A turn in which only so many rows and columns of the piece are moved. */
function moving(rows: number, cols: number): Turn {
  return (piece) =>
    rotate(piece).map((cells, row) =>
      cells.map((value, col) =>
        col < rows && piece.length - row <= cols ? value : piece[row][col],
      ),
    );
}

export const exercise = defineExercise({
  solution: rotate,
  returns: aGrid,
  scenario: { game: withOverlay(game, drawPieceNumbers), isOver: (state) => state.locked > 0 },
  hue: 'orange',
  cases: [
    { about: { en: 'The walking stick, 3×3', zh: '拐杖形，3×3' }, args: [stick.grid] },
    { about: { en: 'The long bar, 4×4', zh: '长条，4×4' }, args: [bar.grid] },
    { about: { en: 'The long bar on end', zh: '竖着的长条' }, args: [rotate(bar.grid)] },
    {
      about: { en: 'A giant, 5×5', zh: '巨型方块，5×5' },
      args: [gridFrom('11000/01000/01111/00010/00000')],
    },
    { about: { en: 'The square, 2×2', zh: '正方形，2×2' }, args: [square.grid] },
    { about: { en: 'A corner, 2×2', zh: '小拐角，2×2' }, args: [gridFrom('11/10')] },
    { about: { en: 'One block, 1×1', zh: '只有一格，1×1' }, args: [gridFrom('1')] },
  ],
  edges: () =>
    [...everyTurn(), ...everySize(), oneBlock(12, 12, { row: 11, col: 11 })].map(
      (piece): [Grid] => [piece],
    ),
  generate: (random) => [randomPattern(random, 1 + randomIndex(random, 6))],
  mistakes: [
    {
      id: 'still-three',
      like: givingUp(turnThree),
      message: {
        en: 'A bigger piece comes back with only three rows. A 3 here really means “the size of this piece”: `piece.length`.',
        zh: '更大的方块转完只剩下三行。这里的 3，真正的意思是“这个方块的边长”，也就是 `piece.length`。',
      },
    },
    {
      id: 'small-skipped',
      like: givingUp(rotate),
      message: {
        en: 'Big pieces work, but those under 3×3 come back unturned. Code that works for any size has no need to give up on them.',
        zh: '大的方块都对了，比 3×3 小的却原样回来，没有转。代码适用于任何大小以后，就不用再“放弃”它们了。',
      },
    },
    ...[moving(3, 3), moving(3, Infinity), moving(Infinity, 3)].map((turn) => ({
      id: 'part-turned',
      like: givingUp(turn),
      message: {
        en: 'A 3×3 piece turns, but only part of a bigger one moves. Count both its rows and its columns up to `piece.length`.',
        zh: '3×3 的转得对，更大的方块却只搬了一部分。行和列都要数到 `piece.length`。',
      },
    })),
    ...[clockwise, givingUp(clockwise)].map((like) => ({
      id: 'clockwise',
      like,
      message: {
        en: 'This turn is clockwise. The rule is the same as for 3×3: the new row is `last - col`, and the new column is `row`.',
        zh: '这是顺时针转。规则和 3×3 的一样：新的行是 `last - col`，新的列是 `row`。',
      },
    })),
    ...[mirror, givingUp(mirror)].map((like) => ({
      id: 'mirror',
      like,
      message: {
        en: 'That is a mirror image. The new row must count backwards from the last row, as `2 - col` did: `last - col`.',
        zh: '这是镜像，不是旋转。新的行号要像 `2 - col` 那样，从最后一行倒着数：`last - col`。',
      },
    })),
  ],
  signs: [
    {
      id: 'wrong-size',
      when: (yours, expected) =>
        yours.length !== expected.length || yours[0].length !== expected.length,
      seen: {
        en: 'The turned grid is the wrong size. It should have just as many rows and columns as the piece.',
        zh: '转出来的网格大小不对。它的行数和列数都应该和原来的方块一样。',
      },
    },
    {
      id: 'unturned',
      when: (yours, _expected, piece) => same(yours, piece),
      seen: {
        en: 'This piece has come back unturned. Pieces of every size should turn.',
        zh: '这个方块原样回来了，没有转。不管多大的方块都应该能转。',
      },
    },
    {
      id: 'other-turn',
      when: () => true,
      seen: {
        en: 'This is not a quarter turn anticlockwise. At every size, the top row should end up down the left side, read from the bottom up.',
        zh: '这不是逆时针转四分之一圈的样子。不管方块多大，最上面一行都应该转到最左边一列，从下往上排。',
      },
    },
  ],
});
