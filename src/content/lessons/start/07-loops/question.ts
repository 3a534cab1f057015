export function answer(): number {
  // #region code
  let total = 0;
  for (let i = 0; i < 4; i++) {
    total += i;
  }
  // #endregion
  return total;
}
