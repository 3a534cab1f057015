import type { Cell } from '#games/engine/types.ts';
import { SIZE } from '#games/puzzle/size.ts';

export function cellOf(index: number): Cell {
  // en: How many full rows of 3 come before it?
  // zh: 每行 3 个，它前面排满了几行？
  const row = 0;
  // en: How many are left over?
  // zh: 还余下几个？
  const col = 0;
  // en: Hand both back, each under its own name.
  // zh: 把两个数装进一个对象，各用各的名字。
  return { row: row, col: col };
}
