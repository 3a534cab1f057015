import type { Words } from '#common/words.ts';
import { chartFor, type Chart } from '#games/aeroplane/coordinates/chart.ts';
import { KEYS } from '#games/aeroplane/events/keys.ts';
import { game, type Rules, type State } from '#games/aeroplane/game.ts';
import { newMatch } from '#games/aeroplane/match/match.ts';
import { FINISH, HANGAR } from '#games/aeroplane/match/positions.ts';
import { USUAL_SETTINGS, type Seat } from '#games/aeroplane/match/settings.ts';
import type { Numbering } from '#games/aeroplane/output/board.ts';
import { goButton, ringControls } from '#games/aeroplane/output/controls.ts';
import { throwDie } from '#games/aeroplane/state.ts';
import type { Player } from '#games/aeroplane/types.ts';
import { view } from '#games/aeroplane/view.ts';
import { presses, ticks, type Game, type GameEvent } from '#games/engine/game.ts';
import { seededRandom, type Random } from '#games/engine/random.ts';
import type { Shape } from '#games/engine/scene.ts';

/** One roll of a lesson's loaded die. */
interface Beat {
  roll: number;
  /** The plane that is offered first, if there is a choice. */
  plane?: number;
  /** What to watch for, said before the roll. */
  cue: Words;
}

export interface Situation {
  seats?: Seat[];
  /** By player. Planes that are left out are in the hangar. */
  planes?: number[][];
  /** Records to hand to `resetPlayers`, in place of `planes`. */
  leftOver?: Player[];
  turn?: number;
  beats: Beat[];
  numbering?: Numbering;
  /** What goes under the board. The less there is, the bigger the board. */
  extras?: ('counters' | 'log' | 'ringFile')[];
  overlay?(state: State, chart: Chart, rules: Rules): Shape[];
}

export const RED_AND_CYAN: Seat[] = ['person', 'empty', 'person', 'empty'];
export const FOUR_PEOPLE: Seat[] = ['person', 'person', 'person', 'person'];

/** For a lesson whose point is in its opening moves. */
export const hasBegun = ({ match, step }: State): boolean =>
  match.rolls > 0 || step.kind !== 'waiting';

/** Space pressed again and again, with time for a roll or a move after each. */
export function keepPlaying(times: number): GameEvent[] {
  return Array.from({ length: times }, () => [...presses(' '), ...ticks(90)]).flat();
}

function seedFor(roll: number, from: number): number {
  let seed = from;
  while (throwDie(seed).roll !== roll) seed++;
  return seed;
}

/** The game, opened on one position with its die loaded. After the last beat, play is free. */
export function situation(set: Situation): Game<State, Rules> {
  function steered(before: State, after: State): State {
    const { match, step } = after;
    const beat = set.beats.at(match.rolls);
    if (step.kind === before.step.kind) return after;
    if (step.kind === 'choosing') {
      const selected = step.plans.findIndex(({ plane }) => plane === beat?.plane);
      return { ...after, step: { ...step, selected: Math.max(0, selected) } };
    }
    if (step.kind !== 'rolling') return after;
    // Nobody waits for a 6 in a lesson.
    const isGrounded = match.players[match.turn].planes.every((at) =>
      [HANGAR, FINISH].includes(at),
    );
    const roll = beat?.roll ?? (isGrounded ? 6 : null);
    return roll ? { ...after, seed: seedFor(roll, after.seed) } : after;
  }

  function start(random: Random, rules: Rules): State {
    const state = game.start(random, game.rules);
    const settings = { ...USUAL_SETTINGS, seats: set.seats ?? USUAL_SETTINGS.seats };
    const match = newMatch(settings, set.leftOver ?? state.match.players, rules);
    const players = match.players.map((player, seat) => ({
      ...player,
      planes: player.planes.map((position, plane) => set.planes?.[seat]?.[plane] ?? position),
    }));
    const turn = set.turn ?? 0;
    return { ...state, settings, match: { ...match, players, turn }, step: { kind: 'waiting' } };
  }

  function update(state: State, event: GameEvent, rules: Rules): State {
    if (event.type === 'recall' || (event.type === 'press' && event.key === KEYS.quit))
      return state;
    const after = game.update(state, event, rules);
    const hadEnded = state.step.kind === 'won' || state.step.kind === 'stuck';
    if (!hadEnded || after.step === state.step) return steered(state, after);
    return { ...start(seededRandom(state.seed), rules), ringLines: state.ringLines };
  }

  const { extras = [] } = set;
  const keys = game.manual.keys.filter((key) => key !== KEYS.quit && key !== KEYS.newGame);
  return {
    manual: { ...game.manual, keys },
    rules: game.rules,
    sounds: game.sounds,
    start,
    update,
    view(state, rules) {
      const scene = view(state, rules, { numbering: set.numbering });
      const overlay = set.overlay?.(state, chartFor(state.ringLines, rules), rules) ?? [];
      const cue = state.step.kind === 'waiting' && set.beats.at(state.match.rolls)?.cue;
      const status = {
        ...scene.status,
        counters: extras.includes('counters') ? scene.status.counters : undefined,
        log: extras.includes('log') ? scene.status.log : undefined,
        message: state.notice ?? (cue || scene.status.message),
        controls: [goButton(state), ...(extras.includes('ringFile') ? ringControls(state) : [])],
      };
      return { ...scene, shapes: [...scene.shapes, ...overlay], status };
    },
  };
}
