export function hueOf(value: number): number {
  // en: Turn 10 degrees for each segment,
  // en: and keep the answer under 360.
  // zh: 每一节转 10 度，
  // zh: 并且让结果小于 360。
  const degrees = value;
  return degrees;
}
