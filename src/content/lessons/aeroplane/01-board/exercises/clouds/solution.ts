import type { Zone } from '#games/aeroplane/types.ts';

export function zoneOf(position: number): Zone {
  if (position === -2) return 'hangar';
  if (position === -1) return 'pad';
  if (position <= 39) return 'ring';
  if (position <= 49) return 'pad';
  if (position <= 54) return 'lane';
  return 'finish';
}
