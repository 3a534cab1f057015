export function price(stickers: number): number {
  // #region price
  if (stickers === 1) return 3;
  return stickers * 2;
  // #endregion
}
