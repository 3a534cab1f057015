export function isMine(position: number): boolean {
  return position % 4 === 1;
}
