// en: Return true for row 0 or row 1. One
// en: comparison is enough.
// zh: 第 0 行和第 1 行返回 true。写一个比较就够了。
export function isTooHigh(row: number): boolean {
  return false;
}
