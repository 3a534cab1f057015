export function countUp(): number[] {
  const row = [0, 0, 0, 0, 0];
  for (let i = 0; i < 5; i++) {
    row[i] = i + 1;
  }
  return row;
}
