import { toAbsolute } from '#games/aeroplane/rules/to-absolute.ts';
import type { Plane } from '#games/aeroplane/types.ts';

// #region square
const jet: Plane = { player: 1, position: 4 };
const at = toAbsolute(jet.player, jet.position);
// #endregion

// #region meet
export function meet(a: number, b: number): boolean {
  if (a === -1) return false;
  return a === b;
}
// #endregion

export { at };
