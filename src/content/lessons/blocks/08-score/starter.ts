export function score(cleared: number): number {
  // en: 1 row: 5. 2 rows: 12. More: 10 a row.
  // zh: 1 行 5 分，2 行 12 分，更多则每行 10 分。
  return cleared;
}
