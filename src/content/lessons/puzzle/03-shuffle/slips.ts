import { randomIndex, type Random } from '#games/engine/random.ts';
import type { Unfairness } from './messages.ts';

export type Shuffle = (tiles: number[], random: Random) => number[];

/** Swaps each of the `places` in turn with the one that `pick` names. */
function swapping(tiles: number[], places: number[], pick: (place: number) => number): number[] {
  const deal = [...tiles];
  for (const place of places) {
    const other = pick(place);
    [deal[place], deal[other]] = [deal[other], deal[place]];
  }
  return deal;
}

const upwards = (tiles: number[]): number[] => [...tiles.keys()];
const downwards = (tiles: number[]): number[] => upwards(tiles).slice(1).reverse();

const withAnyPlace =
  (order: (tiles: number[]) => number[]): Shuffle =>
  (tiles, random) =>
    swapping(tiles, order(tiles), () => randomIndex(random, tiles.length));

export const swapWithAny = withAnyPlace(downwards);

export const neverStay: Shuffle = (tiles, random) =>
  swapping(tiles, downwards(tiles), (place) => randomIndex(random, place));

/** Common biased shuffles. Each leaves a pattern of its own on the heat map. */
export const SLIPS: { id: Unfairness; shuffle: Shuffle }[] = [
  { id: 'never-stays', shuffle: neverStay },
  { id: 'any-place', shuffle: swapWithAny },
  { id: 'any-place', shuffle: withAnyPlace(upwards) },
  { id: 'any-place', shuffle: withAnyPlace((tiles) => upwards(tiles).reverse()) },
  {
    id: 'rounded',
    shuffle: (tiles, random) =>
      swapping(tiles, downwards(tiles), (place) => Math.round(random() * place)),
  },
  { id: 'random-sort', shuffle: (tiles, random) => [...tiles].sort(() => random() - 0.5) },
];
