import type { Game } from '../engine/game.ts';
import { STEERING_KEYS, STEERING_PAD } from './keys.ts';
import { RULES, type SnakeRules } from './rulebook.ts';
import { sounds } from './sounds.ts';
import { beatTicks, type SnakeState } from './state.ts';
import { start, update } from './update.ts';
import { view } from './view.ts';

export type { SnakeRules, SnakeState };

export const game: Game<SnakeState, SnakeRules> = {
  manual: {
    help: {
      en: 'Steer with W A S D, the arrow keys or a swipe. Eat apples, and do not bite yourself.',
      zh: '用 W A S D、方向键或滑动来转向。多吃苹果，别咬到自己。',
    },
    keys: [...STEERING_KEYS, 'n', 'Enter'],
    pad: STEERING_PAD,
    swipe: true,
    ticksPerStep: beatTicks(0),
  },
  rules: RULES,
  start,
  update,
  view,
  sounds,
  remember: (state) => String(state.best),
};
