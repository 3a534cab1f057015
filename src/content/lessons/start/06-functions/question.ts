export function answer(): number {
  // #region code
  function add(a: number, b: number): number {
    return a + b;
  }
  const total = add(add(1, 2), 4);
  // #endregion
  return total;
}
