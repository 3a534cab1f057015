import type { Demo } from '../engine/game.ts';
import { bot } from './bot.ts';
import { blocksGame, game, type BlocksRules, type BlocksState } from './game.ts';
import { ROWS_PER_LEVEL } from './state.ts';

const relaxed = blocksGame({ ticksPerRow: 24, previews: 3, titleScreen: true });

export const demo: Demo<BlocksState, BlocksRules> = {
  game: {
    ...relaxed,
    start(random, rules) {
      // A pile to look at from the first frame.
      let state = game.start(random, rules);
      while (state.locked < 12) {
        for (const event of [...bot(state), { type: 'tick' } as const]) {
          state = relaxed.update(state, event, rules);
        }
      }
      return state;
    },
    update(state, event, rules) {
      // It stays on level 1, so it never gets too fast to watch.
      const next = relaxed.update(state, event, rules);
      return { ...next, rows: next.rows % ROWS_PER_LEVEL };
    },
  },
  bot,
};
