import type { Plane } from '../types.ts';
import { toAbsolute } from './to-absolute.ts';

export function isHit(
  attacker: Plane,
  other: Plane,
): boolean {
  if (attacker.player === other.player) return false;
  const a = toAbsolute(
    attacker.player,
    attacker.position,
  );
  const b = toAbsolute(other.player, other.position);
  return a !== -1 && a === b;
}
