import { randomIndex, type Random } from '#games/engine/random.ts';

/** The whole numbers from one to another, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Each value as the only argument of a call. */
export function eachOf<Value>(values: Value[]): [Value][] {
  return values.map((value) => [value]);
}

/** Each of the first values with each of the second. */
export function everyPair<First, Second>(firsts: First[], seconds: Second[]): [First, Second][] {
  return firsts.flatMap((first) => seconds.map((second): [First, Second] => [first, second]));
}

/** From one to `most` whole numbers, each from 0 to just under `limit`. */
export function anyNumbers(random: Random, most: number, limit: number): number[] {
  return range(0, randomIndex(random, most)).map(() => randomIndex(random, limit));
}
