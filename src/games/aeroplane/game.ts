import type { Game, Manual } from '../engine/game.ts';
import { KEYS } from './events/keys.ts';
import { remember } from './events/memory.ts';
import { RULES, type Rules } from './rulebook.ts';
import { sounds } from './sounds.ts';
import type { State } from './state.ts';
import { start, update } from './update.ts';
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

export const game: Game<State, Rules> = {
  manual,
  rules: RULES,
  start,
  update,
  view: (state, rules, stored) => view(state, rules, { isSaved: stored?.isSaving }),
  sounds,
  remember,
};
