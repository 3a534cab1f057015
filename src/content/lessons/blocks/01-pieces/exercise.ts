import { aGrid, defineExercise } from '#authoring/exercise.ts';
import type { Words } from '#common/words.ts';
import { gridPicture } from '#games/engine/draw-grid.ts';
import type { Grid } from '#games/engine/types.ts';
import { flawOf, type Flaw } from './flaws.ts';
import { scenario } from './scenario.ts';
import { myPiece } from './solution.ts';

const MESSAGES: Record<Flaw, Words> = {
  'wrong-size': {
    en: 'The grid needs three rows, with three numbers in each. An empty place holds a `0`.',
    zh: '网格要有三行，每行三个数。空着的位置也要有一个 `0`。',
  },
  'other-numbers': {
    en: 'This grid holds a number that is neither `0` nor `1`. Each number answers one question: is there a block here?',
    zh: '网格里出现了 `0` 和 `1` 以外的数。每个数只回答一个问题：这里有没有小方格？',
  },
  'too-few': {
    en: 'A piece needs at least three blocks, and this has fewer. Each `1` is one block, so turn more `0`s into `1`s.',
    zh: '一个方块至少要有三个小方格，现在还不够。一个 `1` 就是一格，再把几个 `0` 改成 `1` 吧。',
  },
  'in-parts': {
    en: 'Your piece would fall apart. Blocks must join along a side: touching at a corner does not count.',
    zh: '这个方块会散架。小方格要边挨着边，只碰到一个角不算连在一起。',
  },
};

export const exercise = defineExercise({
  solution: myPiece,
  returns: aGrid,
  scenario,
  hue: 'orange',
  cases: [
    {
      about: {
        en: 'Any joined-up piece of three or more blocks',
        zh: '任意一个连成一体、至少三格的方块',
      },
      args: [],
    },
  ],
  accepts: (yours) => flawOf(yours) === null,
  signs: Object.entries(MESSAGES).map(([id, seen]) => ({
    id,
    seen,
    when: (yours: Grid) => flawOf(yours) === id,
  })),
  // Many pieces are right, so a difference from the example is not marked.
  drawResult: (result) => gridPicture(result, 'orange'),
});
