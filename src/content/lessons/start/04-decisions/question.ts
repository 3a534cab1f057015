export function answer(): number {
  // #region code
  let x = 10;
  if (x > 10) {
    x += 1;
  } else {
    x -= 1;
  }
  // #endregion
  return x;
}
