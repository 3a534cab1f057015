export function half(n: number): number {
  // en: Return half of n.
  // zh: 返回 n 的一半。
  return n;
}
