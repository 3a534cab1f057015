import { toAbsolute } from '#games/aeroplane/rules/to-absolute.ts';
import type { Plane } from '#games/aeroplane/types.ts';

export function isHit(
  attacker: Plane,
  other: Plane,
): boolean {
  // en: Compare ring squares. One of them is
  // en: toAbsolute(other.player, other.position)
  // zh: 要比较的是格号。其中一个是
  // zh: toAbsolute(other.player, other.position)
  return attacker.position === other.position;
}
