export function answer(): string {
  // #region code
  const score = 4;
  const words = 'Score ' + score + 1;
  // #endregion
  return words;
}
