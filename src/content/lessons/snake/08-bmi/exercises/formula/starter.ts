// en: 80 kg and 2 m should give 20. One pair of
// en: brackets is missing.
// zh: 80 千克、2 米应该得到 20。这里少了一对括号。
export function bmiOf(
  kg: number,
  metres: number,
): number {
  return (kg / metres) * metres;
}
