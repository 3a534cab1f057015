import { describe, expect, it } from 'vitest';
import { blankPlayers, hasWon, newMatch, playTurn } from '#games/aeroplane/match/match.ts';
import { legalPlans, movesOf, piecesOf } from '#games/aeroplane/match/plan.ts';
import { USUAL_SETTINGS, type Settings } from '#games/aeroplane/match/settings.ts';
import { RULES } from '#games/aeroplane/rulebook.ts';
import { randomIndex, seededRandom } from '#games/engine/random.ts';
import { matchWith } from './support.ts';

const STACK = [
  [1, 1],
  [1, 1],
];

describe('house rules', () => {
  it.each([
    ['six', [6]],
    ['fiveOrSix', [5, 6]],
    ['even', [2, 4, 6]],
  ] as const)('takes off on %s', (takeOff, rolls) => {
    const match = matchWith([[0, -2]], { takeOff });
    expect([1, 2, 3, 4, 5, 6].filter((roll) => legalPlans(match, roll, RULES).length)).toEqual(
      rolls,
    );
  });

  it('without blockades, passes a stack and shares its square', () => {
    const match = matchWith([[0, 12], ...STACK], { blockades: false });
    expect(legalPlans(match, 4, RULES)[0]).toMatchObject({ to: 16, captures: 0 });
    expect(legalPlans(match, 2, RULES)[0]).toMatchObject({ to: 14, captures: 0 });
  });

  it('backs no further than the pad', () => {
    const match = matchWith([
      [0, -1],
      [3, 13],
      [3, 13],
    ]);
    expect(legalPlans(match, 5, RULES)[0].legs.map((leg) => leg.to)).toEqual([0, -1]);
  });

  it('counts a crash into a stack on both sides', () => {
    const match = matchWith([[0, 12], ...STACK]);
    const [red, yellow] = playTurn(match, 2, legalPlans(match, 2, RULES)[0], RULES).players;
    expect([red.kills, red.losses, yellow.losses]).toEqual([2, 1, 2]);
    expect([...red.planes, ...yellow.planes]).toEqual(new Array(8).fill(-2));
  });

  it.each([
    [false, 0, 18],
    [true, 1, 12],
  ])('with thirdSix %s, three sixes leave player %i to roll', (thirdSix, turn, position) => {
    let match = matchWith([[0, 0]], { thirdSix });
    for (let six = 0; six < 3; six++) {
      match = playTurn(match, 6, legalPlans(match, 6, RULES)[0] ?? null, RULES);
    }
    expect([match.turn, match.players[0].planes[0]]).toEqual([turn, position]);
  });

  it('skips empty seats', () => {
    const match = matchWith([[2, 0]], { seats: ['empty', 'person', 'person', 'empty'] });
    expect(playTurn(match, 1, null, RULES).turn).toBe(1);
  });
});

describe('1,000 computer games', () => {
  /** What went wrong in one game, if anything did. */
  function faultIn(settings: Settings, seed: number): string | undefined {
    const random = seededRandom(seed);
    let match = newMatch(settings, blankPlayers(), RULES);
    while (!hasWon(match.players[match.turn])) {
      if (match.rolls > 10_000) return 'it never ends';
      const roll = 1 + randomIndex(random, 6);
      const plans = legalPlans(match, roll, RULES);
      const plan = plans.length > 0 ? plans[RULES.chooseMove(movesOf(plans))] : null;
      const before = piecesOf(match);
      match = playTurn(match, roll, plan, RULES);
      const after = piecesOf(match);
      if (after.length !== 16) return 'a plane is missing';
      let moved = 0;
      for (let index = 0; index < 16; index++) {
        const { position } = after[index];
        if (!Number.isInteger(position) || position < -2 || position > 55) return 'off the board';
        if (position === before[index].position) continue;
        if (before[index].position === 55) return 'a finished plane moved';
        moved++;
      }
      if (moved !== (plan ? plan.captures + Number(plan.to !== plan.from) : 0)) {
        return 'a plane moved without cause';
      }
    }
    return undefined;
  }

  it.each<Partial<Settings>>([
    {},
    { takeOff: 'fiveOrSix' },
    { takeOff: 'even' },
    { blockades: false },
    { thirdSix: true },
  ])('all end with 16 planes accounted for, given %o', { timeout: 120_000 }, (house) => {
    const settings = { ...USUAL_SETTINGS, ...house };
    const faults = Array.from({ length: 1000 }, (_, seed) => ({
      seed,
      is: faultIn(settings, seed),
    }));
    expect(faults.filter((fault) => fault.is)).toEqual([]);
  });
});
