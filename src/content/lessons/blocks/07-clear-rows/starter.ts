import type { Grid } from '#games/engine/types.ts';

export function clearRows(well: Grid): {
  well: Grid;
  cleared: number;
} {
  const rows = [...well];
  let cleared = 0;
  let row = rows.length - 1;
  while (row >= 1) {
    const isFull = !rows[row].includes(0);
    if (isFull) {
      // en: Everything above drops by one row.
      // zh: 上面的每一行都落下一行。
      for (let r = row; r > 0; r--) {
        rows[r] = rows[r - 1];
      }
      cleared = cleared + 1;
    }
    row = row - 1;
  }
  return { well: rows, cleared: cleared };
}
