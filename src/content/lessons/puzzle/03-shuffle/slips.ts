import { randomIndex, type Random } from '#games/engine/random.ts';

export type Shuffle = (tiles: number[], random: Random) => number[];

/** The places that get a turn, in order. */
type Turns = (tiles: number[]) => number[];
type Pick = (random: Random, place: number, count: number) => number;

export const upwards: Turns = (tiles) => [...tiles.keys()];
export const downTo =
  (last: number): Turns =>
  (tiles) =>
    upwards(tiles).slice(last).reverse();

export const fairPick: Pick = (random, place) => randomIndex(random, place + 1);
export const anyPlace: Pick = (random, _place, count) => randomIndex(random, count);

/** Swaps each place in turn with the one that is picked. */
export const swapping =
  (pick: Pick, turns = downTo(1)): Shuffle =>
  (tiles, random) => {
    const deal = [...tiles];
    for (const place of turns(tiles)) {
      const other = pick(random, place, tiles.length);
      [deal[place], deal[other]] = [deal[other], deal[place]];
    }
    return deal;
  };

export const swapWithAny = swapping(anyPlace);
export const neverStay = swapping(randomIndex);
