import { near, seen, type Check } from '#authoring/program.ts';

const LISTS = [
  [80, 200, 140, 260],
  [300, 50],
  [40, 90, 150, 220, 150, 90, 40],
];

export const checks: Check[] = LISTS.map((heights) => ({
  about: { en: `${heights.length} numbers`, zh: `${heights.length} 个数` },
  play(start) {
    const bars = start({ set: { heights } })
      .shapes('rect')
      .filter(({ width }) => width < 400);
    if (bars.length !== heights.length)
      return seen(
        'wrong-count',
        `The array has ${heights.length} numbers, and the number of bars is ${bars.length}.`,
        `数组里有 ${heights.length} 个数，柱子却有 ${bars.length} 根。`,
      );
    if (new Set(bars.map(({ x }) => x)).size < bars.length)
      return seen(
        'piled-up',
        'Some bars are in the very same place. Each needs its own x.',
        '有的柱子叠在了同一个位置。每一根的 x 都应该不一样。',
      );
    const at = bars.findIndex(({ height }, index) => !near(height, heights[index]));
    if (at === -1) return undefined;
    return seen(
      'wrong-height',
      `Bar ${at}, counting from 0, is ${bars[at].height} long, and \`heights[${at}]\` is ${heights[at]}.`,
      `从 0 数起，第 ${at} 根柱子长 ${bars[at].height}，而 \`heights[${at}]\` 是 ${heights[at]}。`,
    );
  },
}));
