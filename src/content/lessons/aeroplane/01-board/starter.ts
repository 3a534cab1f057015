import type { Zone } from '#games/aeroplane/types.ts';

export function zoneOf(position: number): Zone {
  if (position === -2) return 'hangar';
  // en: Add the pad, the home lane and the finish.
  // zh: 再加上起飞点、返航线和终点。
  return 'ring';
}
