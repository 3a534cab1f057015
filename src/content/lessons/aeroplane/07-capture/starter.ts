import { toAbsolute } from '#games/aeroplane/rules/to-absolute.ts';
import type { Plane } from '#games/aeroplane/types.ts';

export function isHit(
  attacker: Plane,
  other: Plane,
): boolean {
  // en: Use toAbsolute(player, position) on each plane.
  // zh: 对两架飞机分别调用 toAbsolute(player, position)。
  return attacker.position === other.position;
}
