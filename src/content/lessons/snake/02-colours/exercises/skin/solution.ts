export function hueOf(value: number): number {
  return 120 + ((value * 10) % 120);
}
