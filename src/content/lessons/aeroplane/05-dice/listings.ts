// #region week
// en: Days run from 0 to 6, then 0 again.
// zh: 七天的编号是 0 到 6，6 后面是 0。
export function nextDay(day: number): number {
  return (day + 1) % 7;
}
// #endregion

// #region six
export function rollsAgain(roll: number): boolean {
  if (roll === 6) return true;
  return false;
}
// #endregion
