// en: The 1s should land at col and after it, not
// en: at the left wall. Find the slip.
// zh: 这些 1 应该从第 col 列写起，现在却贴着左墙。
// zh: 找出错在哪里。
export function lockRow(
  cells: number[],
  col: number,
): number[] {
  const locked = [0, 0, 0, 0, 0, 0];
  for (let c = 0; c < cells.length; c++) {
    if (cells[c] === 1) locked[c] = 1;
  }
  return locked;
}
