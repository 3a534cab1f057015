import type { Direction } from '#games/engine/types.ts';

/** How far along the array from the gap the moving tile is. */
export const OFFSETS: Record<Direction, number> = { up: 3, down: -3, left: 1, right: -1 };
