export function level(height: number): string {
  if (height === 0) return 'ground';
  if (height <= 9) return 'low';
  return 'high';
}
