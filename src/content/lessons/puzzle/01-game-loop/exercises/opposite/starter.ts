// en: 'down' should give 'up', but it gives '?'.
// en: Find the slip.
// zh: 传入 'down' 应该返回 'up'，现在却返回 '?'。
// zh: 找出错在哪里。
export function opposite(way: string): string {
  if (way === 'up') return 'down';
  if (way === 'Down') return 'up';
  return '?';
}
