// en: List the columns of the 1s only. Put the
// en: push inside an if.
// zh: 只列出是 1 的那些列号。把 push 放进一个 if
// zh: 里。
export function filledCols(cells: number[]): number[] {
  const cols: number[] = [];
  for (let col = 0; col < cells.length; col++) {
    cols.push(col);
  }
  return cols;
}
