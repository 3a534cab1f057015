export function isHome(
  tile: number,
  index: number,
): boolean {
  return tile === index + 1;
}
