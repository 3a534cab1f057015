import type { Words } from '#common/words.ts';

/** What to say about each way of being unfair, by the id of the mistake. */
export const UNFAIR = {
  unchanged: {
    en: 'Every tile is still where it started. Pick a place, swap the two tiles, and return the array that you changed.',
    zh: '每个方块都还在原来的位置。先抽一个位置，再交换两个方块，最后返回改过的那个数组。',
  },
  'never-stays': {
    en: 'No tile ever ends where it began: see the empty diagonal. In a fair shuffle that sometimes happens, so `i` itself must be among the picks. There are `i + 1` of them.',
    zh: '没有一个方块会留在原位，所以对角线是空的。公平的洗牌有时就是会留在原位：`i` 自己也要能被抽到，一共有 `i + 1` 种选择。',
  },
  'any-place': {
    en: 'This is the pattern left by swapping with any place at all, which disturbs tiles that were already settled. Pick only among the places still waiting, `i` included.',
    zh: '和任意位置交换，就会留下这种图案：已经定好的方块又被换走了。只能在还没定下来的位置里抽，包括 `i` 自己。',
  },
  rounded: {
    en: 'This is the pattern left by `Math.round`, which gives the first and last picks half the chance of the others. Use `Math.floor(random() * (i + 1))`.',
    zh: '这是 `Math.round` 留下的图案：头尾两个位置被抽到的机会只有别人的一半。请用 `Math.floor(random() * (i + 1))`。',
  },
  'random-sort': {
    en: 'This is the pattern left by `sort` with a random answer. Sorting asks as few questions as it can, so some orders come up far more than others. Swap the tiles yourself.',
    zh: '让 `sort` 随机比较，就会留下这种图案。排序总是尽量少比几次，所以有些顺序出现得特别多。请自己动手交换方块。',
  },
  'stays-put': {
    en: 'Tiles stay where they began too often, because some are never picked. Give every place its turn, from the last down to index 1.',
    zh: '方块留在原位的次数太多了，因为有些方块根本没被抽到。要让每个位置都轮到一次：从最后一个起，直到下标 1。',
  },
  'uneven-places': {
    en: 'Some tiles have favourite places: + marks too often, and − too seldom. Check that the loop visits every place, and that each pick can be anything from 0 to `i`.',
    zh: '有些方块偏爱某些位置：“+”表示太多，“−”表示太少。检查一下：循环是不是走遍了每个位置？每次是不是从 0 到 `i` 都可能抽到？',
  },
  'few-orders': {
    en: 'The same orders keep coming back, and others never appear. Each place needs a random pick of its own.',
    zh: '总是那些顺序反复出现，别的顺序却出不来。每个位置都需要单独抽一次。',
  },
  'swap-count': {
    en: 'Orders that take an even number of swaps and orders that take an odd number should be equally common. Yours are not. Let a tile sometimes swap with itself.',
    zh: '交换偶数次得到的顺序，和交换奇数次得到的顺序，应该一样多，你的却不是。要允许方块偶尔和自己交换。',
  },
  'picks-solvable': {
    en: 'This shuffle favours deals by whether they can be solved. Here every order should have the same chance; a later lesson weeds out the impossible ones.',
    zh: '这个洗牌在按“有没有解”挑选开局。这一课要让每种顺序机会均等；无解的开局留到后面的课再筛掉。',
  },
  neighbours: {
    en: 'Tiles land evenly, but some pairs stick together. Cutting or turning the row keeps neighbours side by side; pick a tile for each place separately.',
    zh: '方块落得很均匀，可有些方块总是挨在一起。切牌或整排轮转都拆不散邻居，要给每个位置单独抽一个方块。',
  },
  'uneven-orders': {
    en: 'Some orders come up more often than others. Each bar is one order, and all should reach the dashed line.',
    zh: '有些顺序出现得比别的多。每根柱子代表一种顺序，它们都应该和虚线差不多高。',
  },
} satisfies Record<string, Words>;

export type Unfairness = keyof typeof UNFAIR;
