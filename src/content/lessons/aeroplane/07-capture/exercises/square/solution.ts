import { toAbsolute } from '#games/aeroplane/rules/to-absolute.ts';
import type { Plane } from '#games/aeroplane/types.ts';

export function squareOf(jet: Plane): number {
  return toAbsolute(jet.player, jet.position);
}
