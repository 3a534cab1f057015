import { describe, expect, it } from 'vitest';
import { chartFor } from '#games/aeroplane/coordinates/chart.ts';
import { HANGARS, LANES, PADS, RING, SLOTS } from '#games/aeroplane/coordinates/geometry.ts';
import { toScreen } from '#games/aeroplane/coordinates/screen.ts';
import { legalPlans } from '#games/aeroplane/match/plan.ts';
import { FLIGHT, opposite, ownerOf, PLAYERS } from '#games/aeroplane/match/positions.ts';
import { RULES } from '#games/aeroplane/rulebook.ts';
import type { Point } from '#games/engine/types.ts';
import board from '../../vectors/aeroplane-board.json';
import vectors from '../../vectors/aeroplane.json';
import { fresh, matchWith } from './support.ts';

const { groups } = vectors;
const pair = ({ x, y }: Point): number[] => [x, y];
const onScreen = ([x, y]: number[]): Point => toScreen({ x, y });
const locate = (player: number, position: number): Point =>
  chartFor(null, RULES).locate({ player, plane: 0, position });

describe('moves', () => {
  const names = ['takeOff', 'plain', 'bounce', 'jump', 'flight', 'blockedFlight'] as const;
  for (const name of [...names, 'capture', 'blockade'] as const) {
    it.each<{
      input: { player: number; rel: number; roll: number; others?: number[][] };
      expected: unknown;
    }>(groups[name].cases)(`${name}: $input`, ({ input, expected }) => {
      const { player, rel, roll, others = [] } = input;
      const match = matchWith([[player, rel], ...others]);
      const plan = legalPlans(match, roll, RULES).find(({ plane }) => plane === 0);
      const hits = plan?.legs.flatMap((leg) => leg.hits) ?? [];
      const captured = hits.map(
        (hit) =>
          others.flatMap(([owner], index) => (owner === hit.player ? [index] : []))[hit.plane],
      );
      expect(plan ? { rel: plan.to, stops: plan.stops, captured } : null).toEqual(expected);
    });
  }
});

describe('numbering', () => {
  it('starts as the article does', () => {
    const { firstPlayer, starts, planesEach, ring } = groups.constants.cases[0].expected;
    const { match } = fresh();
    expect([match.turn, RING.length]).toEqual([firstPlayer, ring]);
    expect(match.players.map((player) => player.start)).toEqual(starts);
    expect(match.players[3].planes).toHaveLength(planesEach);
  });

  it.each(groups.relToAbs.cases)('finds the ring square of $input', ({ input, expected }) => {
    expect(RULES.toAbsolute(input.player, input.rel)).toBe(expected ?? -1);
  });

  it.each(groups.absToRel.cases)('reaches $input once at most', ({ input, expected }) => {
    const positions = Array.from({ length: 58 }, (_, index) => index - 2);
    const found = positions.filter((at) => RULES.toAbsolute(input.player, at) === input.abs);
    expect(found).toEqual(expected === null ? [] : [expected]);
  });

  it.each(groups.ringColour.cases)('colours $input', ({ input, expected }) => {
    expect(ownerOf(input.abs)).toBe(expected);
  });

  it.each(groups.square.cases)('locates $input', ({ input, expected }) => {
    expect(locate(input.player, input.rel)).toEqual(onScreen(expected));
  });
});

describe('geometry', () => {
  it('has every centre and outline', () => {
    const ours = [...RING, ...LANES.flat(), ...PADS, ...HANGARS];
    const theirs = [...board.ring, ...board.lanes.flat(), ...board.pads, ...board.hangars];
    expect(ours.map(({ centre, outline }) => [pair(centre), outline.map(pair).sort()])).toEqual(
      theirs.map(({ c, poly }) => [c, [...poly].sort()]),
    );
    expect(SLOTS.map((slots) => slots.map(pair))).toEqual(board.hangars.map(({ slots }) => slots));
  });

  it.each(PLAYERS)('flies player %i over the opposite lane', (player) => {
    const { from, over, to } = groups.board.cases[0].expected.flights[player];
    expect([
      locate(player, FLIGHT.from),
      locate(opposite(player), FLIGHT.over),
      locate(player, FLIGHT.to),
    ]).toEqual([from, over, to].map(onScreen));
  });
});

describe('the mended listings', () => {
  it('resets every pip total', () => {
    const { input, correct } = groups.pipCounterReset.cases[0];
    const used = fresh().match.players.map((player, at) => ({ ...player, pips: input.totals[at] }));
    expect(RULES.resetPlayers(used).map(({ pips }) => pips)).toEqual(correct.totals);
  });

  it('reads x and y', () => {
    const ring = RULES.parseRing(groups.loadRing.cases[0].input.lines.map(String));
    expect(ring.map(pair)).toEqual(groups.board.cases[0].expected.ring);
  });
});
