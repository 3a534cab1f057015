import vectors from '../../vectors/puzzle.json' with { type: 'json' };

export const groups = vectors.groups;

/** A stand-in for `random` that hands out `numbers` in turn, and counts them. */
export function feed(numbers: number[]): { random: () => number; used: () => number } {
  let used = 0;
  return { random: () => numbers[used++], used: () => used };
}
