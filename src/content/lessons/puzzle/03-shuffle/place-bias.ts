import type { Panel } from '#authoring/exercise.ts';
import { cellsOf } from '#games/engine/grid.ts';
import { seededRandom } from '#games/engine/random.ts';
import { withCommas } from '#games/puzzle/status.ts';
import { isBeyondLuck, isRareCountBeyondLuck, sum } from './chance.ts';
import { countPlaces, heatMap } from './heat-map.ts';
import type { Unfairness } from './messages.ts';
import type { Shuffle } from './slips.ts';

/** Many deals of the same tiles. */
export interface Sample {
  tiles: number[];
  deals: number[][];
}

export interface Bias {
  kind: Unfairness;
  panel: Panel;
}

export function sampleOf(shuffle: Shuffle, tiles: number[], count: number, seed = 1): Sample {
  const random = seededRandom(seed);
  return { tiles, deals: Array.from({ length: count }, () => shuffle(tiles, random)) };
}

/** The heat map of a sample, with its extremes put into words. */
export function placesPanel({ tiles, deals }: Sample, label: Panel['label']): Panel {
  const counts = countPlaces(tiles, deals);
  const cells = cellsOf(counts).sort((a, b) => a.value - b.value);
  const [least, most] = [cells[0], cells[cells.length - 1]];
  const total = withCommas(deals.length);
  return {
    label,
    picture: heatMap(tiles, counts, deals.length),
    text: {
      en: `In ${total} deals, tile ${tiles[most.row]} landed at index ${most.col} ${most.value} times, and tile ${tiles[least.row]} at index ${least.col} ${least.value} times.`,
      zh: `洗了 ${total} 次，方块 ${tiles[most.row]} 落在下标 ${most.col} 共 ${most.value} 次，方块 ${tiles[least.row]} 落在下标 ${least.col} 共 ${least.value} 次。`,
    },
  };
}

/** Bias in where tiles land. */
export function placeBias(sample: Sample): Bias | null {
  const { tiles, deals } = sample;
  const counts = countPlaces(tiles, deals);
  const isOff = (count: number): boolean =>
    isBeyondLuck(count, deals.length, 1 / tiles.length, tiles.length ** 2);
  const diagonal = counts.map((row, index) => row[index]);
  const stays = sum(diagonal);
  // A fair deal leaves one tile in place on average, and that count varies like a rare event's.
  const areStaysOff = isRareCountBeyondLuck(stays, deals.length);
  if (!counts.flat().some(isOff) && !areStaysOff) return null;
  let kind: Unfairness = 'uneven-places';
  if (areStaysOff && Math.min(...diagonal) > deals.length / tiles.length) kind = 'stays-put';
  if (stays === tiles.length * deals.length) kind = 'no-tile-moved';
  if (stays === 0) kind = 'none-stayed';
  return { kind, panel: placesPanel(sample, { en: 'Yours', zh: '你的结果' }) };
}
