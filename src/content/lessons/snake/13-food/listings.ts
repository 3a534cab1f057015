export function newLength(
  result: string,
  length: number,
): number {
  if (result === 'eat') return length + 1;
  return length;
}
