export function opposite(way: string): string {
  if (way === 'up') return 'down';
  if (way === 'down') return 'up';
  return '?';
}
