import { aNumber, defineExercise, listOf } from '#authoring/exercise.ts';
import { randomIndex, seededRandom } from '#games/engine/random.ts';
import { GOAL } from '#games/puzzle/board.ts';
import { shuffle } from '#games/puzzle/rules/shuffle.ts';
import { arrayPicture } from '../draw-array.ts';
import type { LessonState } from '../with-panel.ts';
import { dealPicture, fairOnFewer, fairOnNine, hasSameTiles, type Args } from './fairness.ts';
import { scenario, type Tally } from './scenario.ts';

const random = seededRandom(1);

export const exercise = defineExercise<Args, number[], LessonState<Tally>>({
  solution: shuffle,
  returns: listOf(aNumber),
  scenario,
  hue: 'orange',
  cases: [
    { about: { en: 'Keeps all nine tiles', zh: '九个方块一个不少' }, args: [GOAL, random] },
    { about: { en: 'Keeps three tiles', zh: '只有三个方块' }, args: [[4, 7, 2], random] },
    { about: { en: 'One tile on its own', zh: '只有一个方块' }, args: [[5], random] },
  ],
  generate: (random) => [shuffle(GOAL, random).slice(randomIndex(random, 8)), random],
  accepts: (yours, _expected, tiles) => hasSameTiles(yours, tiles),
  properties: [fairOnNine, fairOnFewer],
  signs: [
    {
      id: 'wrong-count',
      when: (yours, _expected, tiles) => yours.length !== tiles.length,
      seen: {
        en: 'The deal has a different number of tiles from the array that it was given. There are not always nine, so ask `.length`.',
        zh: '洗完以后，方块的个数和传进来的不一样了。方块不一定是九个，请用 `.length` 来取个数。',
      },
    },
    {
      id: 'lost-tile',
      when: (yours) => new Set(yours).size < yours.length,
      seen: {
        en: 'One tile has been written over, so another is there twice. A swap needs a spare variable: keep `deal[i]` in it before you overwrite that place.',
        zh: '有的方块被覆盖了，有的却出现了两次。交换要借助一个临时变量：先把 `deal[i]` 存起来，再往这个位置写别的。',
      },
    },
    {
      id: 'indexes',
      when: (yours) => yours.every((value) => value in yours),
      seen: {
        en: 'These are indexes, not the tiles that were given. `pick` is a place; the tile in that place is `deal[pick]`.',
        zh: '这些是下标，不是传进来的方块。`pick` 是位置，那个位置上的方块是 `deal[pick]`。',
      },
    },
  ],
  drawGiven: (tiles) => arrayPicture(tiles),
  drawResult: (result, _other, tiles) => dealPicture(result, tiles),
});
