// en: It always says 0. The numbers go up to 9.
// en: Find the slip.
// zh: 它总是返回 0。这些数最大是 9。找出错在哪里。
export function smallest(numbers: number[]): number {
  let record = 0;
  for (const n of numbers) {
    if (n < record) record = n;
  }
  return record;
}
