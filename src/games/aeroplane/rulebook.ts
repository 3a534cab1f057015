import { advance } from './rules/advance.ts';
import { afterLanding } from './rules/after-landing.ts';
import { chooseMove } from './rules/choose-move.ts';
import { isHit } from './rules/is-hit.ts';
import { nextPlayer } from './rules/next-player.ts';
import { parseRing } from './rules/parse-ring.ts';
import { resetPlayers } from './rules/reset-players.ts';
import { toAbsolute } from './rules/to-absolute.ts';
import { zoneOf } from './rules/zone-of.ts';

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
