export function grade(
  score: number,
): 'excellent' | 'good' | 'fair' | 'pass' | 'fail' {
  score += 0.5;
  if (score >= 90) {
    return 'excellent';
  } else if (score >= 80) {
    return 'good';
  } else if (score >= 70) {
    return 'fair';
  } else if (score >= 60) {
    return 'pass';
  } else {
    return 'fail';
  }
}
