import { presses, type Demo } from '../engine/game.ts';
import { openingStep } from './events/turn.ts';
import { game, type Rules, type State } from './game.ts';
import { PLAYERS } from './match/positions.ts';
import { USUAL_SETTINGS, type Settings } from './match/settings.ts';

const settings: Settings = {
  ...USUAL_SETTINGS,
  seats: PLAYERS.map(() => 'computer'),
  takeOff: 'even',
};

// The first game is joined in the middle, where there is most to see.
const PLANES = [
  [14, 33, -1, -2],
  [7, 26, 51, -2],
  [11, 52, 2, -2],
  [16, 39, 55, -2],
];

export const demo: Demo<State, Rules> = {
  game: {
    ...game,
    start(random, rules) {
      const state = game.start(random, rules);
      const players = state.match.players.map((player, at) => ({ ...player, planes: PLANES[at] }));
      const match = { ...state.match, settings, players, rolls: 1 };
      return { ...state, settings, match, step: openingStep(match) };
    },
  },
  bot: (state) => (state.step.kind === 'won' ? presses('Enter') : []),
};
