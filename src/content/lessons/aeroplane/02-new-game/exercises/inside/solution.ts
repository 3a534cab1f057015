export function listStarts(): number[] {
  const starts: number[] = [];
  let start = 0;
  for (let p = 0; p < 4; p++) {
    starts.push(start);
    start += 13;
  }
  return starts;
}
