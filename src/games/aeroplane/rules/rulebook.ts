import { advance } from './advance.ts';
import { afterLanding } from './after-landing.ts';
import { chooseMove } from './choose-move.ts';
import { isHit } from './is-hit.ts';
import { nextPlayer } from './next-player.ts';
import { parseRing } from './parse-ring.ts';
import { resetPlayers } from './reset-players.ts';
import { toAbsolute } from './to-absolute.ts';
import { zoneOf } from './zone-of.ts';

/** The nine rules that the lessons hand over, one each. */
export const RULES = {
  zoneOf,
  resetPlayers,
  parseRing,
  toAbsolute,
  nextPlayer,
  afterLanding,
  isHit,
  advance,
  chooseMove,
};

export type Rules = typeof RULES;
