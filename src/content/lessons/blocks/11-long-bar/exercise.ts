import { aGrid, defineExercise } from '#authoring/exercise.ts';
import { blocksGame } from '#games/blocks/game.ts';
import { PIECES } from '#games/blocks/pieces.ts';
import { rotate } from '#games/blocks/rules/rotate.ts';
import { gridFrom } from '#games/engine/grid.ts';
import { randomIndex } from '#games/engine/random.ts';
import type { Grid } from '#games/engine/types.ts';
import { drawPieceNumbers, withOverlay } from '../overlays.ts';
import { randomPattern, turnedBy } from '../samples.ts';

const { bar, stick, square } = PIECES;

// Stood on end, the bar fills four rows at once.
const game = blocksGame({
  opening: [bar, bar, square],
  at: { row: 2, col: 4 },
  well: new Array(4).fill('#####.#####').join('/'),
});

const same = (one: Grid, other: Grid): boolean => JSON.stringify(one) === JSON.stringify(other);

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
  generate: (random) => [randomPattern(random, 1 + randomIndex(random, 6))],
  signs: [
    {
      id: 'still-three',
      when: (yours, expected) => yours.length !== expected.length,
      seen: {
        en: 'The turned grid is the wrong size. Every 3 in the code really means “the size of this piece”: `piece.length`.',
        zh: '转出来的网格大小不对。代码里的每个 3，真正的意思都是“这个方块的边长”，也就是 `piece.length`。',
      },
    },
    {
      id: 'small-skipped',
      when: (yours, _expected, piece) => piece.length < 3 && same(yours, piece),
      seen: {
        en: 'Small pieces come back unturned. Once the code works for any size, it has no need of the line that gives up.',
        zh: '小的方块原样回来了，没有转。代码适用于任何大小以后，“放弃”的那一行就不需要了。',
      },
    },
    {
      id: 'clockwise',
      when: (yours, _expected, piece) => same(yours, turnedBy(piece, 3)),
      seen: {
        en: 'This turn is clockwise. Keep the rule that you had: the new row is `last - col`, and the new column is `row`.',
        zh: '这是顺时针转。规则和原来一样：新的行是 `last - col`，新的列是 `row`。',
      },
    },
    {
      id: 'mirror',
      when: (yours, _expected, piece) => same(yours, [...rotate(piece)].reverse()),
      seen: {
        en: 'That is a mirror image. The `2 - col` must stay a subtraction: only the 2 changes, into the number of the last row.',
        zh: '这是镜像，不是旋转。`2 - col` 里的减法要保留，只把 2 换成最后一行的行号。',
      },
    },
    {
      id: 'part-turned',
      when: (_yours, _expected, piece) => piece.length > 3,
      seen: {
        en: 'A 3×3 piece turns, but this bigger one does not. A 3 or a 2 is still hiding in your code: check both loops and the subtraction.',
        zh: '3×3 的转得对，大的却不行。代码里还藏着一个 3 或 2：查一查两层循环和那个减法。',
      },
    },
  ],
});
