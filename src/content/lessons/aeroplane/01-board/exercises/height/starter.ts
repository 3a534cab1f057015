// en: Put the lines in order. 0 is 'ground', up to
// en: 9 is 'low', and the rest is 'high'.
// zh: 把代码行排好顺序。0 是 'ground'（地面），不超
// zh: 过 9 是 'low'（低空），其余是 'high'（高
// zh: 空）。
export function level(height: number): string {
  if (height <= 9) return 'low';
  if (height === 0) return 'ground';
  return 'high';
}
