export function answer(): number {
  // #region code
  let x = 100;
  function update(): void {
    x += 5;
  }
  // #endregion
  for (let frame = 0; frame < 60; frame++) update();
  return x;
}
