export function oddOrEven(n: number): 'odd' | 'even' {
  // en: Return 'even' if n is even, and else 'odd'.
  // zh: n 是偶数就返回 'even'，否则返回 'odd'。
  return 'odd';
}
