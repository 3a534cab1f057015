export function largest(numbers: number[]): number {
  let record = 0;
  for (const n of numbers) {
    if (n > record) {
      record = n;
    }
  }
  return record;
}
