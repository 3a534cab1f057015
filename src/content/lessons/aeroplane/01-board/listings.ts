// #region ticket
export function ticket(age: number): string {
  if (age === 0) return 'free';
  if (age <= 12) return 'child';
  return 'adult';
}
// #endregion
