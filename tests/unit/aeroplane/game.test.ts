import { describe, expect, it } from 'vitest';
import { chartFor } from '#games/aeroplane/coordinates/chart.ts';
import { demo } from '#games/aeroplane/demo.ts';
import { game, type Rules, type State } from '#games/aeroplane/game.ts';
import { presses, replay, ticks, type GameEvent } from '#games/engine/game.ts';
import { seededRandom } from '#games/engine/random.ts';
import { aboutToRoll, fresh, matchWith, settle } from './support.ts';

const { rules } = game;
const PEOPLE = { seats: ['person', 'person', 'person', 'person'] as 'person'[] };
const statusOf = (state: State) => game.view(state, rules).status;
const press = (state: State, ...keys: string[]): State => replay(game, state, presses(...keys));
const input = (state: State, name: string, value: string): State =>
  game.update(state, { type: 'input', name, value }, rules);
const recall = (memory: string): State => game.update(fresh(9), { type: 'recall', memory }, rules);

function tapOn(position: number): GameEvent {
  return { type: 'tap', ...chartFor(null, rules).locate({ player: 0, plane: 0, position }) };
}

describe('choosing a plane', () => {
  const planes = [0, 20].map((position) => [0, position]);
  const choosing = settle(press(aboutToRoll(matchWith(planes, PEOPLE), 3), ' '));

  it.each([
    ['a digit', presses('2')],
    ['arrows and Space', presses('ArrowLeft', ' ')],
    ['a tap on it', [tapOn(20)]],
    ['a tap on its target', [tapOn(23)]],
  ])('works by %s', (_, events) => {
    const after = settle(replay(game, choosing, events));
    expect(after.match.players[0].planes).toEqual([0, 23, -2, -2]);
    expect(after.log[0]).toEqual({
      en: '● Red rolls 3: plane 2 goes to position 23.',
      zh: '● 红方掷出 3：2 号机走到位置 23。',
    });
  });

  it('ignores a plane that cannot move, and a tap far from any', () => {
    expect(replay(game, choosing, [...presses('3'), tapOn(36)])).toEqual(choosing);
    expect(statusOf(choosing).resting).toBe(true);
  });
});

describe('a whole game', () => {
  it.each([
    ['keys', (): GameEvent[] => presses('Enter')],
    ['taps', (): GameEvent[] => [{ type: 'tap', x: 192, y: 405 }]],
  ])('is played to its end by %s, and starts again', (_, act) => {
    let state = fresh(4);
    for (let turn = 0; turn < 2000 && state.step.kind !== 'won'; turn++) {
      state = settle(replay(game, state, act()));
    }
    expect(state.match.players[state.match.turn].planes).toEqual([55, 55, 55, 55]);
    expect(statusOf(state).phase).toBe(state.match.turn === 0 ? 'won' : 'lost');
    expect(replay(game, state, act()).match).toEqual(fresh().match);
  });

  it('replays to the same state, through JSON too', () => {
    const events = Array.from({ length: 60 }, () => [...presses(' '), ...ticks(70)]).flat();
    const copied = events.reduce(
      (state, event) => JSON.parse(JSON.stringify(game.update(state, event, rules))) as State,
      fresh(7),
    );
    expect(copied.match.rolls).toBeGreaterThan(30);
    expect(copied).toEqual(replay(game, fresh(7), events));
  });

  it('plays itself for the home page', () => {
    const ended = settle(demo.game.start(seededRandom(2), rules), rules, 200_000);
    expect(ended.step.kind).toBe('won');
    expect(replay(demo.game, ended, demo.bot(ended)).step.kind).toBe('rolling');
  });
});

describe('settings', () => {
  it('apply to the next match', () => {
    const chosen = input(input(fresh(), 'seat0', 'empty'), 'takeOff', 'even');
    expect(press(chosen, 'Enter').match).toMatchObject({ turn: 1, settings: { takeOff: 'even' } });
  });

  it('keep two players', () => {
    const state = ['seat1', 'seat2', 'seat3'].reduce(
      (at, seat) => input(at, seat, 'empty'),
      fresh(),
    );
    expect(state.settings.seats).toEqual(['person', 'empty', 'empty', 'computer']);
    expect(statusOf(state).message?.en).toContain('at least two');
  });
});

describe('the saved game', () => {
  const playing = settle(press(aboutToRoll(matchWith([[0, 10]], PEOPLE), 2), ' '));
  const memory = game.remember!(playing);

  it('resumes after a reload, and after Quit', () => {
    expect(press(recall(memory), 'Enter')).toEqual({ ...playing, die: 6 });
    expect(press(playing, 'q', 'Enter')).toEqual(playing);
    expect(press(playing, 'q', 'n').match.rolls).toBe(0);
  });

  it('changes only between moves', () => {
    let state = press(aboutToRoll(matchWith([[0, 14]], PEOPLE), 3), ' ');
    const seen = new Set<string>();
    for (; 'age' in state.step; state = replay(game, state, ticks(1))) {
      seen.add(game.remember!(state));
    }
    expect(seen.size).toBe(1);
    expect(seen).not.toContain(game.remember!(state));
  });

  it.each([
    'null',
    '[]',
    memory.slice(0, 80),
    memory.replace('"version":1', '"version":2'),
    memory.replace('"planes":[12', '"planes":[99'),
    memory.replace('"turn":1', '"turn":4'),
    memory.replace('"takeOff":"six"', '"takeOff":"constructor"'),
  ])('says so when it is damaged (%#)', (damaged) => {
    expect(recall(damaged).match).toEqual(fresh().match);
    expect(statusOf(recall(damaged)).message?.en).toContain('could not be read');
  });
});

describe('a wrong rule', () => {
  const many = Array.from({ length: 1000 }, (_, index) => index * 7 - 300);
  const wild = { start: -9, streak: 1e300, kills: -1, losses: 0.5, pips: 3, planes: many };
  it.each<Partial<Rules>>([
    ...(['hangar', 'pad', 'ring', 'lane', 'finish'] as const).map((zone) => ({
      zoneOf: () => zone,
    })),
    ...[-7, 0.5, 4, 1e300].flatMap((number) => [
      { toAbsolute: () => number },
      { nextPlayer: () => number },
      { advance: () => number },
      { chooseMove: () => number },
    ]),
    { afterLanding: () => [] },
    { afterLanding: () => many },
    { isHit: () => true },
    { parseRing: () => [] },
    { parseRing: () => many.map((x) => ({ x, y: 1e308 })) },
    { resetPlayers: () => [] },
    { resetPlayers: () => [wild, { ...wild, planes: [] }] },
  ])('is played and drawn (%#)', (swapped) => {
    const wrong = { ...rules, ...swapped };
    let state = demo.game.start(seededRandom(5), wrong);
    for (let beat = 0; beat < 24; beat++) {
      state = replay(game, state, [...presses(' '), ...ticks(23)], wrong);
      expect(JSON.stringify(game.view(state, wrong))).not.toMatch(/null|NaN|undefined/);
    }
  });
});
