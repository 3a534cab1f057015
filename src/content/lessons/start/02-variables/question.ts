export function answer(): number {
  // #region code
  let a = 5;
  let b = a + 1;
  a = 20;
  // #endregion
  return b;
}
