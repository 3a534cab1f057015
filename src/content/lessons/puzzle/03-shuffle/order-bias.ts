import { emptyGrid } from '#games/engine/grid.ts';
import { GOAL } from '#games/puzzle/board.ts';
import { isSolvable } from '#games/puzzle/rules/is-solvable.ts';
import { withCommas } from '#games/puzzle/status.ts';
import { barChart } from './bar-chart.ts';
import { factorial, isBeyondLuck, isRareCountBeyondLuck, isUneven } from './chance.ts';
import { heatMap } from './heat-map.ts';
import type { Bias, Sample } from './place-bias.ts';

const HALVES = {
  'swap-count': [
    { en: 'even swaps', zh: '交换偶数次' },
    { en: 'odd swaps', zh: '交换奇数次' },
  ],
  'picks-solvable': [
    { en: 'can be solved', zh: '有解' },
    { en: 'cannot', zh: '无解' },
  ],
};

/** Bias in which orders occur. Tiles can land quite evenly while most orders never do. */
export function orderBias(sample: Sample): Bias | null {
  const orders = new Map<string, number>();
  for (const deal of sample.deals) {
    const name = deal.join('');
    orders.set(name, (orders.get(name) ?? 0) + 1);
  }
  // A handful of orders would trip every test, so it is named first.
  return (
    tooFewOrders(sample, orders.size, 0.3) ??
    neighbourBias(sample) ??
    halvesBias(sample) ??
    unevenOrders(sample, orders) ??
    tooFewOrders(sample, orders.size, 1)
  );
}

/** Whether deals repeat beyond luck, and the different ones are under `share` of a fair number. */
function tooFewOrders({ tiles, deals }: Sample, different: number, share: number): Bias | null {
  const possible = factorial(tiles.length);
  const fair = possible * (1 - (1 - 1 / possible) ** deals.length);
  if (different >= fair * share) return null;
  const isOff =
    isRareCountBeyondLuck(deals.length - different, deals.length - fair) ||
    isRareCountBeyondLuck(possible - different, possible - fair);
  if (!isOff) return null;
  const bars = [
    { name: { en: 'yours', zh: '你的' }, count: different },
    { name: { en: 'a fair shuffle', zh: '公平的洗牌' }, count: Math.round(fair) },
  ];
  const [yours, theirs] = bars.map((bar) => withCommas(bar.count));
  const panel = {
    label: { en: 'Different orders seen', zh: '出现过多少种顺序' },
    picture: barChart(bars, fair),
    text: {
      en: `${yours} different orders, where a fair shuffle gives about ${theirs}.`,
      zh: `出现了 ${yours} 种顺序，公平的洗牌大约有 ${theirs} 种。`,
    },
  };
  return { kind: 'few-orders', panel };
}

/** Two ways of sorting deals into halves that should be equal. The more lopsided is shown. */
function halvesBias({ tiles, deals }: Sample): Bias | null {
  const total = deals.length;
  const even = deals.filter((deal) => swapsBetween(deal, tiles) % 2 === 0).length;
  const solvable = tiles.length === GOAL.length ? deals.filter(isSolvable).length : total / 2;
  const bySwaps = Math.abs(even - total / 2) >= Math.abs(solvable - total / 2);
  const count = bySwaps ? even : solvable;
  if (!isBeyondLuck(count, total, 0.5)) return null;
  const kind = bySwaps ? 'swap-count' : 'picks-solvable';
  const bars = [count, total - count].map((count, half) => ({ name: HALVES[kind][half], count }));
  const text = {
    en: bars.map((bar) => `${bar.name.en}: ${bar.count}`).join('; '),
    zh: bars.map((bar) => `${bar.name.zh}：${bar.count}`).join('；'),
  };
  const label = { en: 'Your deals', zh: '你洗出的结果' };
  return { kind, panel: { label, picture: barChart(bars, total / 2), text } };
}

function swapsBetween(deal: number[], tiles: number[]): number {
  const sorting = [...deal];
  let swaps = 0;
  tiles.forEach((tile, place) => {
    if (sorting[place] === tile) return;
    sorting[sorting.indexOf(tile)] = sorting[place];
    sorting[place] = tile;
    swaps++;
  });
  return swaps;
}

function unevenOrders({ tiles, deals }: Sample, orders: Map<string, number>): Bias | null {
  const possible = factorial(tiles.length);
  const fair = deals.length / possible;
  if (fair < 20) return null;
  const seen = [...orders].map(([name, count]) => ({ name, count }));
  const unseen = Array.from({ length: possible - orders.size }, () => ({ name: '…', count: 0 }));
  const bars = [...seen, ...unseen].sort((a, b) => b.count - a.count);
  if (!isUneven(bars.map((bar) => bar.count))) return null;
  const [most, least] = [bars[0].count, bars[possible - 1].count];
  const panel = {
    label: { en: `All ${possible} orders`, zh: `全部 ${possible} 种顺序` },
    picture: barChart(bars, fair),
    text: {
      en: `The commonest order came up ${most} times, and the rarest ${least} times.`,
      zh: `最常见的顺序出现了 ${most} 次，最少见的出现了 ${least} 次。`,
    },
  };
  return { kind: 'uneven-orders', panel };
}

function neighbourBias({ tiles, deals }: Sample): Bias | null {
  const counts = emptyGrid(tiles.length, tiles.length);
  for (const deal of deals) {
    for (let place = 1; place < deal.length; place++) {
      counts[tiles.indexOf(deal[place - 1])][tiles.indexOf(deal[place])]++;
    }
  }
  const pairs = counts.flatMap((row, index) => row.filter((_, col) => col !== index));
  const isOff = (count: number): boolean =>
    isBeyondLuck(count, deals.length, 1 / tiles.length, pairs.length);
  if (!pairs.some(isOff)) return null;
  const [most, least] = [Math.max(...pairs), Math.min(...pairs)];
  const panel = {
    label: { en: 'Who follows whom', zh: '谁跟在谁后面' },
    picture: heatMap(tiles, counts, deals.length, {
      across: { en: 'is followed by', zh: '后面紧跟着' },
      down: { en: 'tile', zh: '方块' },
      columns: tiles,
      skip: (row, col) => row === col,
    }),
    text: {
      en: `One pair of tiles came together ${most} times, and another ${least} times.`,
      zh: `有一对方块相邻了 ${most} 次，另一对却是 ${least} 次。`,
    },
  };
  return { kind: 'neighbours', panel };
}
