/**
 * Telling bias from luck. Each function here calls a fair shuffle unfair with a probability of
 * about one in ten million at most.
 */
const FALSE_ALARM = 1e-7;

/** The same rarity in standard deviations, with a little to spare for approximation. */
const DEVIATIONS = 5.4;

/**
 * Whether `count` successes in `trials` is too far from `chance` to be luck, by Chernoff's bound,
 * which holds for small samples too. `among` is how many such counts are being looked at together.
 */
export function isBeyondLuck(count: number, trials: number, chance: number, among = 1): boolean {
  const term = (seen: number, expected: number): number =>
    seen === 0 ? 0 : seen * Math.log(seen / expected);
  const surprise = term(count, trials * chance) + term(trials - count, trials * (1 - chance));
  return surprise > Math.log((2 * among) / FALSE_ALARM);
}

/** The same for a count of rare events, of which `expected` is the average. */
export function isRareCountBeyondLuck(count: number, expected: number): boolean {
  const surprise = (count === 0 ? 0 : count * Math.log(count / expected)) - count + expected;
  return surprise > Math.log(2 / FALSE_ALARM);
}

/** Pearson's chi-squared test of counts that should all be equal. Needs 20 or so in each. */
export function isUneven(counts: number[]): boolean {
  const expected = sum(counts) / counts.length;
  const chiSquared = sum(counts.map((count) => (count - expected) ** 2)) / expected;
  // The cube root of chi-squared is very nearly normal (Wilson and Hilferty).
  const freedom = counts.length - 1;
  const variance = 2 / (9 * freedom);
  return Math.cbrt(chiSquared / freedom) > 1 - variance + DEVIATIONS * Math.sqrt(variance);
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function factorial(count: number): number {
  return count <= 1 ? 1 : count * factorial(count - 1);
}
