import type { Zone } from '../types.ts';

export function zoneOf(position: number): Zone {
  if (position === -2) return 'hangar';
  if (position === -1) return 'pad';
  if (position <= 49) return 'ring';
  if (position <= 54) return 'lane';
  return 'finish';
}
