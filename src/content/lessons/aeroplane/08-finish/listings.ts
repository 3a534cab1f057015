// #region bucket
export function spilt(
  had: number,
  added: number,
): number {
  const total = had + added;
  if (total <= 10) return 0;
  return total - 10;
}
// #endregion
