import type { Game, Manual } from '../engine/game.ts';
import { PIECES } from './pieces.ts';
import { RULES, type BlocksRules } from './rulebook.ts';
import { MUSIC, sounds } from './sounds.ts';
import { SPAWN, type BlocksState, type Setup } from './state.ts';
import { bestOf, start, update } from './update.ts';
import { view } from './view.ts';
import { WORDS } from './words.ts';

export type { BlocksRules, BlocksState, Setup };
export type BlocksGame = Game<BlocksState, BlocksRules>;

const CONTROLS: Omit<Manual, 'ticksPerStep'> = {
  help: WORDS.help,
  keys: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', ' ', 'Enter'],
  pad: [
    { key: 'ArrowLeft', symbol: '←', name: WORDS.left },
    { key: 'ArrowRight', symbol: '→', name: WORDS.right },
    { key: 'ArrowDown', symbol: '↓', name: WORDS.faster },
    { key: ' ', symbol: '⇊', name: WORDS.drop },
    { key: 'ArrowUp', symbol: '↑', name: WORDS.turn },
  ],
  swipe: false,
  music: MUSIC,
};

/** An empty well, all seven pieces, slow gravity and no title screen. */
const PRACTICE: Setup = {
  pieces: Object.values(PIECES),
  opening: [],
  well: '',
  at: SPAWN,
  ticksPerRow: 75,
  previews: 1,
  titleScreen: false,
};

/**
 * A game that differs from PRACTICE only in what is given, such as
 * `blocksGame({ pieces: SMALL_PIECES, opening: [PIECES.stick], well: '####..#####' })`.
 */
export function blocksGame(changes: Partial<Setup> = {}): BlocksGame {
  const setup = { ...PRACTICE, ...changes };
  return {
    manual: { ...CONTROLS, ticksPerStep: setup.ticksPerRow },
    rules: RULES,
    start: (random) => start(random, setup),
    update: (state, event, rules) => update(state, event, setup, rules),
    view: (state, rules, stored) => view(state, setup, rules, stored),
    sounds,
  };
}

export const game: BlocksGame = {
  ...blocksGame({ ticksPerRow: 45, previews: 3, titleScreen: true }),
  remember: (state) => String(bestOf(state)),
};
