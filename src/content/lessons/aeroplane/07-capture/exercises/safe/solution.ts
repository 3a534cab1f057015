import type { Plane } from '#games/aeroplane/types.ts';
import { toAbsolute } from '#games/aeroplane/rules/to-absolute.ts';

export function isHit(
  attacker: Plane,
  other: Plane,
): boolean {
  if (attacker.player === other.player) return false;
  if (other.position % 4 === 1) return false;
  const a = toAbsolute(
    attacker.player,
    attacker.position,
  );
  const b = toAbsolute(other.player, other.position);
  return a !== -1 && a === b;
}
