export function hueOf(value: number): number {
  return (value * 10) % 360;
}
