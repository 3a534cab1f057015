import type { Game, GameEvent, Manual } from '../engine/game.ts';
import { nextSeed, type Random } from '../engine/random.ts';
import { onInput } from './events/inputs.ts';
import { KEYS, onKey } from './events/keys.ts';
import { onRecall, remember } from './events/memory.ts';
import { onTap } from './events/taps.ts';
import { onTick } from './events/turn.ts';
import { blankPlayers, newMatch } from './match/match.ts';
import { USUAL_SETTINGS } from './match/settings.ts';
import { RULES, type Rules } from './rulebook.ts';
import { sounds } from './sounds.ts';
import type { State } from './state.ts';
import { view } from './view.ts';

export type { Rules, State };

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

const manual: Manual = {
  help: {
    en: 'Space or a tap rolls the die. Pick a plane with a tap, with 1 to 4, or with the arrows and Space.',
    zh: '按空格或点一下掷骰子。选飞机可以直接点它、按 1 到 4，或用方向键选好再按空格。',
  },
  keys: [KEYS.go, 'Enter', ...ARROWS, '1', '2', '3', '4', KEYS.newGame, KEYS.quit],
  pad: [],
  swipe: false,
  ticksPerStep: 8,
};

function start(random: Random, rules: Rules): State {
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

function update(state: State, event: GameEvent, rules: Rules): State {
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
    case 'release':
      return state;
  }
}

export const game: Game<State, Rules> = {
  manual,
  rules: RULES,
  start,
  update,
  view,
  sounds,
  remember,
};
