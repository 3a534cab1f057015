// en: This should say how far the tile has come.
// en: One pair of brackets is missing.
// zh: 这个函数要算出方块已经走了多远，可是少了一对括
// zh: 号。
export function soFar(
  from: number,
  to: number,
  progress: number,
): number {
  return to - from * progress;
}
