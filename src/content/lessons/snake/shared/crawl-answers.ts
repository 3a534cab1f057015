export const FIND = 'const tail = findTail(next);';
export const HEAD = 'next[newHead.row][newHead.col] = 1;';
export const WIPE = 'next[tail.row][tail.col] = 0;';
export const AGE = 'if (next[r][c] > 0) next[r][c] += 1;';

/** A `crawl` that does `eachCell` to every cell of a copy, and then the `ending` lines. */
export function crawlWith(eachCell: string, ...ending: string[]): string {
  return `function crawl(grid, newHead) {
    const next = copyGrid(grid);
    for (let r = 0; r < next.length; r++)
      for (let c = 0; c < next[r].length; c++) ${eachCell}
    ${ending.join('\n')}
    return next;
  }`;
}

export const CRAWL_BY_MAP = `const crawl = (grid: Grid, head: Cell): Grid => {
      const length = Math.max(...grid.flat());
      return grid.map((values, row) => values.map((value, col) => {
        if (row === head.row && col === head.col) return 1;
        return value === 0 || value === length ? 0 : value + 1;
      }));
    };`;
