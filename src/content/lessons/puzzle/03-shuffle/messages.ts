import type { Words } from '#common/words.ts';

/** What was measured, for each way of being unfair. Many causes look alike, so none is named. */
export const UNFAIR = {
  'no-tile-moved': {
    en: 'In every deal, every tile was still where it began.',
    zh: '每次洗完，所有方块都还在原来的位置。',
  },
  'none-stayed': {
    en: 'No tile ever ended where it began: see the empty diagonal. In a fair shuffle, that sometimes happens.',
    zh: '没有一个方块留在过原位，所以对角线是空的。公平的洗牌，有时就是会留在原位。',
  },
  'stays-put': {
    en: 'Tiles ended where they began more often than luck can explain: see the diagonal. A fair shuffle has no favourite places.',
    zh: '方块留在原位的次数太多，不是碰巧：看看对角线。公平的洗牌不会偏爱任何位置。',
  },
  'uneven-places': {
    en: 'Some tiles have favourite places: + marks too often, and − too seldom. In a fair shuffle, each tile lands everywhere equally often.',
    zh: '有些方块偏爱某些位置：“+”表示太多，“−”表示太少。洗得公平的话，每个方块落在各处的次数应该差不多。',
  },
  'few-orders': {
    en: 'The same orders keep coming back, so there are fewer different ones than a fair shuffle gives.',
    zh: '总是那些顺序反复出现，顺序的种数比公平的洗牌少。',
  },
  'swap-count': {
    en: 'Orders that take an even number of swaps and orders that take an odd number should be equally common. In these deals, they are not.',
    zh: '交换偶数次得到的顺序，和交换奇数次得到的顺序，应该一样多，这里却不是。',
  },
  'picks-solvable': {
    en: 'Deals that can be solved and deals that cannot should be equally common here, and they are not. A later lesson weeds out the impossible ones.',
    zh: '在这一课，有解和无解的开局应该一样多，这里却不是。无解的开局留到后面的课再筛掉。',
  },
  neighbours: {
    en: 'Tiles land evenly, but some follow one another too often, or too seldom. In a fair shuffle, any tile is as likely as another to come next.',
    zh: '方块落得很均匀，可有些方块挨在一起的次数太多，或者太少。洗得公平的话，谁跟在谁后面，机会都一样。',
  },
  'uneven-orders': {
    en: 'Some orders come up more often than others. Each bar is one order, and all should reach the dashed line.',
    zh: '有些顺序出现得比别的多。每根柱子代表一种顺序，它们都应该和虚线差不多高。',
  },
} satisfies Record<string, Words>;

export type Unfairness = keyof typeof UNFAIR;
