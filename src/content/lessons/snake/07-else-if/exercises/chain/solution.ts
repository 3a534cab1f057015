export function turnRight(way: string): string {
  if (way === 'up') {
    way = 'right';
  } else if (way === 'right') {
    way = 'down';
  } else if (way === 'down') {
    way = 'left';
  } else if (way === 'left') {
    way = 'up';
  }
  return way;
}
