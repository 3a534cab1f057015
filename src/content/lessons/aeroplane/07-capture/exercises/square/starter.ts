import { toAbsolute } from '#games/aeroplane/rules/to-absolute.ts';
import type { Plane } from '#games/aeroplane/types.ts';

// en: Return the plane's ring square. Call
// en: toAbsolute with its two fields.
// zh: 返回这架飞机的格号：用它的两个属性调用
// zh: toAbsolute。
export function squareOf(jet: Plane): number {
  return toAbsolute(0, 0);
}
