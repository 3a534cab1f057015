/** Gives a number from 0 up to, but never reaching, 1. */
export type Random = () => number;

/** The same seed always gives the same numbers, so a game can be played again exactly. */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  return () => {
    // Count in big odd strides, then stir the bits until no pattern is left.
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** A seed to keep in a game's state, ready for the next time it needs chance. */
export function nextSeed(random: Random): number {
  return Math.floor(random() * 2 ** 32);
}

/** A whole number from 0 to count - 1. */
export function randomIndex(random: Random, count: number): number {
  return Math.floor(random() * count);
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomIndex(random, items.length)];
}
