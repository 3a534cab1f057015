import type { GameEvent } from '../engine/game.ts';
import { nextSeed, type Random } from '../engine/random.ts';
import { onInput } from './events/inputs.ts';
import { onKey } from './events/keys.ts';
import { onRecall } from './events/memory.ts';
import { onTap } from './events/taps.ts';
import { onTick } from './events/turn.ts';
import { blankPlayers, newMatch } from './match/match.ts';
import { USUAL_SETTINGS } from './match/settings.ts';
import type { Rules } from './rulebook.ts';
import type { State } from './state.ts';

export function start(random: Random, rules: Rules): State {
  return {
    match: newMatch(USUAL_SETTINGS, blankPlayers(), rules),
    step: { kind: 'title' },
    seed: nextSeed(random),
    die: 6,
    log: [],
    settings: USUAL_SETTINGS,
    ringLines: null,
    notice: null,
  };
}

export function update(state: State, event: GameEvent, rules: Rules): State {
  switch (event.type) {
    case 'tick':
      return onTick(state, rules);
    case 'press':
      return onKey({ ...state, notice: null }, event.key, rules);
    case 'tap':
      return onTap({ ...state, notice: null }, event, rules);
    case 'input':
      return onInput(state, event.name, event.value);
    case 'recall':
      return onRecall(state, event.memory);
    default:
      return state;
  }
}
