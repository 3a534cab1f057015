import { scoreIn } from '#common/score-in.ts';
import type { Stored } from './game.ts';

/** The best score to show: the stored one, or this game's own if that is better and is being saved. */
export function bestToShow(
  own: number | null,
  stored: Stored | undefined,
  better: (one: number, other: number) => number,
): number | null {
  const before = scoreIn(stored?.memory) ?? null;
  return own && stored?.isSaving ? better(own, before ?? own) : before;
}
