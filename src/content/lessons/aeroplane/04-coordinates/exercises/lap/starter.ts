// en: 4 steps on from square 50 is square 2. One
// en: pair of brackets is missing.
// zh: 从 50 号格走 4 步，应该到 2 号格。这里少了一
// zh: 对括号。
export function stepOn(
  square: number,
  steps: number,
): number {
  return square + (steps % 52);
}
