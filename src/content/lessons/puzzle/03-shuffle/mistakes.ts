import type { Mistake, Sign } from '#authoring/exercise.ts';
import type { Args } from './fairness.ts';
import {
  anyPlace,
  downTo,
  fairPick,
  neverStay,
  swapping,
  swapWithAny,
  upwards,
  type Shuffle,
} from './slips.ts';

/** Picks fairly, but changes the deal in some other way than a swap. */
const writing =
  (write: (deal: number[], place: number, pick: number) => void): Shuffle =>
  (tiles, random) => {
    const deal = [...tiles];
    for (const place of downTo(1)(tiles)) write(deal, place, fairPick(random, place, deal.length));
    return deal;
  };

const sorting =
  (sign: number): Shuffle =>
  (tiles, random) =>
    [...tiles].sort(() => sign * (random() - 0.5));

// Each is given the same random numbers as the reader's function, so their deals can be compared.
export const mistakes: Mistake<Args, number[]>[] = [
  {
    id: 'unchanged',
    like: (tiles) => tiles,
    message: {
      en: 'Every tile is still where it started. Pick a place, swap the two tiles, and return the array that you changed.',
      zh: '每个方块都还在原来的位置。先抽一个位置，再交换两个方块，最后返回改过的那个数组。',
    },
  },
  {
    id: 'never-stays',
    like: neverStay,
    message: {
      en: 'The picks stop just short of `i`, so no tile ever ends where it began: see the empty diagonal. `i` itself must be among them, which makes `i + 1` picks.',
      zh: '每次都抽不到 `i` 自己，所以没有一个方块会留在原位，对角线是空的。`i` 也要能被抽到，一共有 `i + 1` 种选择。',
    },
  },
  {
    id: 'never-first',
    like: swapping((random, place) => Math.floor(random() * place + 1)),
    message: {
      en: 'The picks run from 1 to `i`, so the tile at index 0 never moves. Add the 1 before multiplying: `random() * (i + 1)`, brackets included.',
      zh: '抽到的总是 1 到 `i`，所以下标 0 上的方块从来不动。要先加 1 再乘：`random() * (i + 1)`，括号不能少。',
    },
  },
  {
    id: 'always-first',
    like: swapping(() => 0),
    message: {
      en: 'Every pick is index 0. `random()` is less than 1, so on its own it rounds down to 0. Multiply it by `(i + 1)` first, and then round down.',
      zh: '每次抽到的都是下标 0。`random()` 小于 1，直接向下取整只会得到 0。要先乘 `(i + 1)`，再向下取整。',
    },
  },
  ...[swapWithAny, swapping(anyPlace, downTo(0)), swapping(anyPlace, upwards)].map((like) => ({
    id: 'any-place',
    like,
    message: {
      en: 'Each tile is swapped with any place at all, which disturbs tiles that were already settled. Pick only among the places still waiting, `i` included.',
      zh: '每个方块都在和任意位置交换，已经定好的方块又被换走了。只能在还没定下来的位置里抽，包括 `i` 自己。',
    },
  })),
  {
    id: 'rounded',
    like: swapping((random, place) => Math.round(random() * place)),
    message: {
      en: 'The picks are rounded to the nearest index, which gives 0 and `i` half the chance of the others. Use `Math.floor(random() * (i + 1))`.',
      zh: '下标是四舍五入得到的，0 和 `i` 被抽到的机会就只有别人的一半。请用 `Math.floor(random() * (i + 1))`。',
    },
  },
  {
    id: 'stops-short',
    like: swapping(fairPick, downTo(2)),
    message: {
      en: 'Index 1 never gets its turn to pick. Give every place a turn, from the last down to index 1.',
      zh: '下标 1 没有轮到。每个位置都要抽一次：从最后一个起，直到下标 1。',
    },
  },
  ...[sorting(1), sorting(-1)].map((like) => ({
    id: 'random-sort',
    like,
    message: {
      en: 'These are the deals that `sort` gives with a random answer. Sorting asks as few questions as it can, so some orders come up far more than others. Swap the tiles yourself.',
      zh: '让 `sort` 随机比较，洗出来就是这样。排序总是尽量少比几次，所以有些顺序出现得特别多。请自己动手交换方块。',
    },
  })),
  ...[
    writing((deal, place, pick) => (deal[place] = deal[pick])),
    writing((deal, place, pick) => (deal[pick] = deal[place])),
  ].map((like) => ({
    id: 'lost-tile',
    like,
    message: {
      en: 'One tile is copied over the other, which is lost. A swap needs a spare variable: keep a tile in it before you overwrite its place, then put it in the other place.',
      zh: '一个方块盖住了另一个，被盖住的就丢了。交换要借助一个临时变量：先把方块存起来，再往它的位置写别的，最后把它放到另一个位置上。',
    },
  })),
];

export const signs: Sign<Args, number[]>[] = [
  {
    id: 'wrong-count',
    when: (yours, _expected, tiles) => yours.length !== tiles.length,
    seen: {
      en: 'The deal should have as many tiles as the array that was given, which is not always nine.',
      zh: '洗完以后，方块的个数应该和传进来的一样，而传进来的不一定是九个。',
    },
  },
  {
    id: 'stranger',
    when: (yours, _expected, tiles) => yours.some((tile) => !tiles.includes(tile)),
    seen: {
      en: 'The deal holds a number that is not one of the given tiles. It should hold the very same tiles, in a random order.',
      zh: '洗出来的数里，有的不是传进来的方块。方块应该还是那几个，只是顺序打乱了。',
    },
  },
  {
    id: 'tile-twice',
    when: (yours) => new Set(yours).size < yours.length,
    seen: {
      en: 'A tile is there more than once, and another has gone. Each should be in the deal exactly once.',
      zh: '有的方块重复了，有的却不见了。每个方块都应该正好出现一次。',
    },
  },
];
