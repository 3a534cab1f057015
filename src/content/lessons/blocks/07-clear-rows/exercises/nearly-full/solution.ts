import type { Grid } from '#games/engine/types.ts';

export function clearRows(well: Grid): {
  well: Grid;
  cleared: number;
} {
  const rows = [...well];
  let cleared = 0;
  let row = rows.length - 1;
  while (row >= 0) {
    let gaps = 0;
    for (const cell of rows[row]) {
      if (cell === 0) gaps++;
    }
    if (gaps <= 1) {
      for (let r = row; r > 0; r--) {
        rows[r] = rows[r - 1];
      }
      rows[0] = [...well[0]].fill(0);
      cleared = cleared + 1;
    } else {
      row = row - 1;
    }
  }
  return { well: rows, cleared: cleared };
}
