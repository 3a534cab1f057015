export function spare(sweets: number): number {
  return sweets % 4;
}
