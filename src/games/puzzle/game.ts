import { inset } from '../engine/draw.ts';
import type { Game } from '../engine/game.ts';
import { ARROW_KEYS, solvableDeal } from './board.ts';
import { BUTTON_KEYS } from './buttons.ts';
import { RULES, type PuzzleRules } from './rulebook.ts';
import { MUSIC, sounds } from './sounds.ts';
import type { PuzzleState } from './state.ts';
import { statusOf } from './status.ts';
import { start, update, type Edition } from './update.ts';
import { drawEnd, drawPuzzle, TRAY } from './view.ts';

export type { PuzzleRules, PuzzleState };

export function makePuzzle(edition: Edition): Game<PuzzleState, PuzzleRules> {
  const buttonKeys = edition.buttons.map((name) => BUTTON_KEYS[name]);
  return {
    manual: {
      help: edition.help,
      keys: [...Object.values(ARROW_KEYS), 'Enter', ...buttonKeys],
      pad: [],
      swipe: true,
      ticksPerStep: 1,
      music: MUSIC,
    },
    rules: RULES,
    start: (random, rules) => start(random, edition, rules),
    update: (state, event, rules) => update(state, event, edition, rules),
    view(state, rules, stored) {
      const picture = drawPuzzle(state, rules);
      const shapes = [...picture.shapes, ...drawEnd(state, inset(TRAY, -10), stored)];
      return { ...picture, shapes, status: statusOf(state, edition.buttons, stored) };
    },
    sounds,
  };
}

export const game: Game<PuzzleState, PuzzleRules> = {
  ...makePuzzle({
    help: {
      en: 'Put the tiles in order from 1 to 8. Use the arrow keys, tap a tile or swipe. H gives a hint.',
      zh: '把方块按 1 到 8 排好。可以按方向键、点方块或滑动屏幕，按 H 看提示。',
    },
    buttons: ['deal', 'hint', 'solve', 'quit'],
    deal: solvableDeal,
  }),
  remember: (state) => String(state.best ?? ''),
};
