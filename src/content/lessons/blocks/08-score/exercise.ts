import { aNumber, defineExercise } from '#authoring/exercise.ts';
import { blocksGame } from '#games/blocks/game.ts';
import { LOOSE_SQUARE, PIECES, SMALL_PIECES } from '#games/blocks/pieces.ts';
import { score } from '#games/blocks/rules/score.ts';
import { randomIndex } from '#games/engine/random.ts';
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

export const exercise = defineExercise({
  solution: score,
  returns: aNumber,
  scenario: { game, isOver: (state) => state.locked > 0 },
  hue: 'yellow',
  cases: [1, 2, 3, 4, 0].map((rows) => ({ about: rowCount(rows), args: [rows] as [number] })),
  generate: (random) => [randomIndex(random, 9)],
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
        en: 'Ten a row is right only from three rows up. Test for one row and for two before that `return`.',
        zh: '每行 10 分只适用于三行及以上。在那个 `return` 之前，先判断一行和两行的情况。',
      },
    },
  ],
  signs: [
    {
      id: 'points-for-nothing',
      when: (_yours, _expected, cleared) => cleared === 0,
      seen: {
        en: 'A piece that clears no rows must score 0. Check what your tests do when `cleared` is 0.',
        zh: '一行也没消，就应该是 0 分。看看 `cleared` 是 0 的时候，你的判断走到了哪里。',
      },
    },
    {
      id: 'fixed-prize',
      when: (yours, _expected, cleared) => cleared > 2 && [10, 30, 40].includes(yours),
      seen: {
        en: 'From three rows up it is 10 points for each row, however many there are. Multiply with `*`.',
        zh: '三行及以上是每行 10 分，有几行算几行。用 `*` 做乘法。',
      },
    },
  ],
});
