// #region ladder
// en: A game with ladders on 10, 20 ... 80.
// zh: 另一种棋：10、20……80 上有梯子。
export function climb(square: number): number[] {
  if (square % 10 === 0 && square < 90) {
    return [square, square + 5];
  }
  return [square];
}
// #endregion
