import type { Cell, Grid } from '#games/engine/types.ts';

export function lock(
  well: Grid,
  piece: Grid,
  at: Cell,
): Grid {
  // en: A copy of the well, made row by row.
  // zh: 把井一行一行地复制一份。
  const locked: Grid = [];
  for (let row = 0; row < well.length; row++) {
    locked.push([...well[row]]);
  }
  // en: Write each 1 of the piece into locked.
  // zh: 把方块里的每个 1 写进 locked。
  return locked;
}
