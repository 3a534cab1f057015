// #region clock
// en: 5 hours after 9 o'clock it is 2 o'clock.
// zh: 9 点再过 5 个小时是 2 点。
export const time = (9 + 5) % 12; // 2
// #endregion

export function shop(hour: number): string {
  // #region either
  if (hour < 9 || hour > 17) return 'closed';
  // #endregion
  return 'open';
}
