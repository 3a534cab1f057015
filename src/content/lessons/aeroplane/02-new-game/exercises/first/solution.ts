export function firstPlane(planes: number[]): number {
  return planes[0];
}
