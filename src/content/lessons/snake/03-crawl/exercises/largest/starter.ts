// en: Keep a record. Complete the test, so that
// en: only a larger number replaces it.
// zh: 打擂台：补全条件，更大的数才能换掉 record。
export function largest(numbers: number[]): number {
  let record = 0;
  for (const n of numbers) {
    if (n > 0) {
      record = n;
    }
  }
  return record;
}
