export function grade(
  score: number,
): 'excellent' | 'good' | 'fair' | 'pass' | 'fail' {
  if (score >= 90) {
    return 'excellent';
  }
  // en: Add else if here: 'good', 'fair', 'pass'.
  // zh: 在这里接 else if：'good'、'fair'、'pass'。
  else {
    return 'fail';
  }
}
