// en: One right turn becomes several, as each if
// en: sees what the last one did. Join the four
// en: into a chain.
// zh: 每个 if 都会看到上一个改过的值，右转一次就成了
// zh: 好几次。把四个 if 连成一串。
export function turnRight(way: string): string {
  if (way === 'up') {
    way = 'right';
  }
  if (way === 'right') {
    way = 'down';
  }
  if (way === 'down') {
    way = 'left';
  }
  if (way === 'left') {
    way = 'up';
  }
  return way;
}
