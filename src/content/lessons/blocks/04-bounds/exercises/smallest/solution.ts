export function smallest(numbers: number[]): number {
  let record = 9;
  for (const n of numbers) {
    if (n < record) record = n;
  }
  return record;
}
