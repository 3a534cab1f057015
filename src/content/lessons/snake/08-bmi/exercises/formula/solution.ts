export function bmiOf(
  kg: number,
  metres: number,
): number {
  return kg / (metres * metres);
}
