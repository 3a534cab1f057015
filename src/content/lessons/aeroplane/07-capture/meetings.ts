import { everyPair, range } from '#authoring/inputs.ts';
import { HANGAR, PLAYERS } from '#games/aeroplane/match/positions.ts';
import type { Plane } from '#games/aeroplane/types.ts';

type Meeting = [attacker: Plane, other: Plane];

export const plane = (player: number, position: number): Plane => ({ player, position });

/** Two players' planes that would be `gap` squares apart, if every position were on the ring. */
function apart([one, two]: number[], position: number, gap = 0): Meeting {
  return [plane(one, position), plane(two, (position + gap + 13 * (4 + one - two)) % 52)];
}

/** Every two players at each end of the ring and just off it, and a hit on every square. */
export function edges(): Meeting[] {
  const pairs = everyPair(PLAYERS, PLAYERS);
  const ends = [-2, -1, 0, 49, 50, 55];
  const atEnds = pairs.flatMap((pair) => ends.map((position) => apart(pair, position)));
  const meetings: Meeting[] = [
    ...atEnds,
    ...atEnds.map(([one, two]): Meeting => [two, one]),
    ...pairs.flatMap((pair) => [-1, 1, 13, 26, 39].map((gap) => apart(pair, 20, gap))),
    ...range(0, 49).flatMap((position) => [apart([0, 1], position), apart([3, 2], position)]),
    ...everyPair(ends, ends).map(([one, two]): Meeting => [plane(1, one), plane(3, two)]),
  ];
  // The attacker has just landed, so it is never in its hangar.
  return meetings.filter(([attacker]) => attacker.position !== HANGAR);
}
