// en: Fill the row with 1, 2, 3, 4, 5. Change the
// en: 9 to a sum that uses i.
// zh: 把这一行填成 1、2、3、4、5。把 9 换成用 i 写
// zh: 的算式。
export function countUp(): number[] {
  const row = [0, 0, 0, 0, 0];
  for (let i = 0; i < 5; i++) {
    row[i] = 9;
  }
  return row;
}
