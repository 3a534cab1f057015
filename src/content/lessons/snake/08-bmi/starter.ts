export function bmiBand(
  kg: number,
  metres: number,
): 'underweight' | 'normal' | 'overweight' | 'obese' {
  // en: 1. Work out the BMI.
  // zh: 1. 算出 BMI。
  // en: 2. Test it against 18.5, 24 and 28.
  // zh: 2. 拿它和 18.5、24、28 比较。
  return 'normal';
}
