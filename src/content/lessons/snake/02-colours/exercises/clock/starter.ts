// en: 5 hours after 9 o'clock should give 2. One
// en: pair of brackets is missing.
// zh: 9 点再过 5 小时应该得到 2。这里少了一对括号。
export function later(
  hour: number,
  wait: number,
): number {
  return hour + (wait % 12);
}
