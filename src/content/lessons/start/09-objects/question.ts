export function answer(): number {
  // #region code
  const a = { x: 1, y: 2 };
  const b = a;
  b.x = 5;
  const sum = a.x + a.y;
  // #endregion
  return sum;
}
