// en: It should return the position of the first
// en: plane. Find the slip.
// zh: 它应该返回第一架飞机的位置。找出错在哪里。
export function firstPlane(planes: number[]): number {
  return planes[1];
}
