import { aNumber, defineExercise } from '#authoring/exercise.ts';
import { blocksGame } from '#games/blocks/game.ts';
import { LOOSE_SQUARE, PIECES, SMALL_PIECES } from '#games/blocks/pieces.ts';
import { score } from '#games/blocks/rules/score.ts';
import { ROWS } from '#games/blocks/state.ts';
import { drawReadout, rowCount, withOverlay } from '../overlays.ts';

// Dropped straight down, the first three pieces clear two rows, then three, then one.
const base = blocksGame({
  pieces: SMALL_PIECES,
  opening: [LOOSE_SQUARE, PIECES.stick, PIECES.tee],
  at: { row: 6, col: 4 },
  well: '####..#####/####..#####/####..#####/#####.#####/#####.#####/####...####',
});

const game = withOverlay(base, (_state, rules) =>
  drawReadout(
    { en: 'Points', zh: '得分表' },
    [0, 1, 2, 3, 4].map((rows) => [rowCount(rows), rules.score(rows)]),
  ),
);

/** A rule with these prices for 0, 1, 2… rows, and a sum for the rest. */
function paying(prices: number[], rest = score) {
  return (cleared: number): number => prices[cleared] ?? rest(cleared);
}

export const exercise = defineExercise({
  solution: score,
  returns: aNumber,
  scenario: { game, isOver: (state) => state.locked > 0 },
  hue: 'yellow',
  cases: [1, 2, 3, 4, 0].map((rows) => ({ about: rowCount(rows), args: [rows] as [number] })),
  everyInput: () => Array.from({ length: ROWS + 1 }, (_, rows): [number] => [rows]),
  mistakes: [
    {
      id: 'counts-rows',
      like: (cleared) => cleared,
      message: {
        en: 'You hand back the number of rows. Turn it into points: start with an `if` for exactly one row.',
        zh: '你返回的是行数，还没换成分数。先写一个 `if`，处理正好一行的情况。',
      },
    },
    {
      id: 'flat-rate',
      like: (cleared) => cleared * 10,
      message: {
        en: 'Every row earns 10, which is right only from three rows up. One row and two rows each need an `if`, before the general `return`.',
        zh: '每一行都得了 10 分，可这只适用于三行及以上。一行和两行各需要一个 `if`，写在通用的 `return` 前面。',
      },
    },
    ...[paying([0, 5], (rows) => rows), paying([0, 5, 20])].map((like) => ({
      id: 'no-price-for-two',
      like,
      message: {
        en: 'One row is right. Two rows have a price of their own too: 12 points, when `cleared === 2`.',
        zh: '一行的分数对了。两行也有专门的分数：`cleared === 2` 时得 12 分。',
      },
    })),
    {
      id: 'one-point-a-row',
      like: paying([0, 5, 12], (rows) => rows),
      message: {
        en: 'Both special cases are right, but more rows earn just 1 point each. They should earn 10 each: multiply with `*`.',
        zh: '两种特殊情况都对了，可是更多的行，每行只得了 1 分。应该每行 10 分，用 `*` 做乘法。',
      },
    },
    ...[paying([5]), paying([12])].map((like) => ({
      id: 'points-for-nothing',
      like,
      message: {
        en: 'All is right, except that no rows earn a special price too. Those prices are for exactly 1 and exactly 2, and `===` tests “exactly”.',
        zh: '别的都对，只是一行没消也拿到了特殊情况的分数。那两个分数只给正好 1 行和正好 2 行，“正好”用 `===` 来判断。',
      },
    })),
    ...[10, 30]
      .flatMap((prize) => [0, prize].map((none) => paying([none, 5, 12], () => prize)))
      .map((like) => ({
        id: 'fixed-prize',
        like,
        message: {
          en: 'Three rows, four rows and more all earn the same. It should be 10 points for each row, however many there are: multiply with `*`.',
          zh: '三行、四行和更多的行，得分都一样。应该每行 10 分，有几行算几行：用 `*` 做乘法。',
        },
      })),
  ],
  signs: [
    {
      id: 'no-rows',
      when: (_yours, _expected, cleared) => cleared === 0,
      seen: {
        en: 'A piece that clears no rows should score 0.',
        zh: '一行也没消，应该是 0 分。',
      },
    },
    {
      id: 'special-price',
      when: (_yours, _expected, cleared) => cleared <= 2,
      seen: {
        en: 'One row should earn 5 points, and two rows 12 points in all.',
        zh: '消一行应该得 5 分，消两行一共得 12 分。',
      },
    },
    {
      id: 'ten-a-row',
      when: (_yours, _expected, cleared) => cleared > 2,
      seen: {
        en: 'From three rows up it is 10 points for each row, however many there are.',
        zh: '三行及以上是每行 10 分，有几行算几行。',
      },
    },
  ],
});
