export function bmiBand(
  kg: number,
  metres: number,
): 'underweight' | 'normal' | 'overweight' | 'obese' {
  const bmi = kg / (metres * metres);
  if (bmi < 18.5) {
    return 'underweight';
  } else if (bmi < 25) {
    return 'normal';
  } else if (bmi < 30) {
    return 'overweight';
  } else {
    return 'obese';
  }
}
