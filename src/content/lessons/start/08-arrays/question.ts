export function answer(): number {
  // #region code
  const list = [4, 7, 9];
  list.push(2);
  const found = list[list.length - 2];
  // #endregion
  return found;
}
