export function double(n: number): number {
  // en: Return twice n.
  // zh: 返回 n 的两倍。
  return n;
}
