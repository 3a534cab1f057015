import { game, type Rules, type State } from '#games/aeroplane/game.ts';
import { blankPlayers, newMatch, type Match } from '#games/aeroplane/match/match.ts';
import { USUAL_SETTINGS, type Settings } from '#games/aeroplane/match/settings.ts';
import { throwDie } from '#games/aeroplane/state.ts';
import { seededRandom } from '#games/engine/random.ts';

export const fresh = (seed = 1): State => game.start(seededRandom(seed), game.rules);

/** A match with these planes out, as [player, position], and the rest in their hangars. */
export function matchWith(planes: number[][], settings: Partial<Settings> = {}): Match {
  const match = newMatch({ ...USUAL_SETTINGS, ...settings }, blankPlayers(), game.rules);
  const placed = [0, 0, 0, 0];
  for (const [player, position] of planes)
    match.players[player].planes[placed[player]++] = position;
  return { ...match, turn: planes[0][0] };
}

/** A person is about to roll this number. */
export function aboutToRoll(match: Match, roll: number): State {
  let seed = 0;
  while (throwDie(seed).roll !== roll) seed++;
  return { ...fresh(), match, seed, step: { kind: 'waiting' } };
}

/** Lets time pass until the game waits for a person. */
export function settle(from: State, rules: Rules = game.rules, most = 2000): State {
  let state = from;
  for (let tick = 0; tick < most && 'age' in state.step; tick++) {
    state = game.update(state, { type: 'tick' }, rules);
  }
  return state;
}
