export function grade(
  score: number,
): 'excellent' | 'good' | 'fair' | 'pass' | 'fail' {
  if (score >= 90) {
    return 'excellent';
    // en: Add 'good', 'fair' and 'pass' here.
    // zh: 在这里补上 'good'、'fair' 和 'pass'。
  } else {
    return 'fail';
  }
}
