// en: chance is from 0 to just under 1. Turn it
// en: into a whole number from 0 to count - 1.
// zh: chance 在 0 到 1 之间（不含 1）。把它变成 0
// zh: 到 count - 1 的整数。
export function pickIndex(
  chance: number,
  count: number,
): number {
  return chance;
}
