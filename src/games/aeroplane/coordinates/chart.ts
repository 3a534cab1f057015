import { clamp } from '#common/clamp.ts';
import type { Point } from '../../engine/types.ts';
import type { Piece } from '../match/plan.ts';
import { FINISH, FIRST_IN_LANE, HANGAR, PAD } from '../match/positions.ts';
import type { Rules } from '../rulebook.ts';
import { LANES, PADS, RING, SLOTS, turned } from './geometry.ts';
import { CLASSIC_LINES } from './ring-file.ts';
import { headingOf, toScreen } from './screen.ts';

/** Says where things are on the screen. */
export interface Chart {
  /** The middle of each of the 52 ring squares. */
  ring: Point[];
  locate(piece: Piece): Point;
  /** Whether the rules have sent it to a ring square that does not exist. */
  isLost(piece: Piece): boolean;
  /** The way a plane at rest faces: towards its next square. */
  facing(piece: Piece): number;
}

/** A bare corner beside red's hangar, where a lost plane is put. */
const NOWHERE = { x: 4.6, y: 0.6 };

export function chartFor(ringLines: string[] | null, rules: Rules): Chart {
  const points = rules.parseRing([...(ringLines ?? CLASSIC_LINES)]);
  const ring = RING.map((_, square) => toScreen(points[square] ?? { x: 0, y: 0 }));

  function find({ player, plane, position }: Piece): Point | undefined {
    switch (rules.zoneOf(position)) {
      case 'hangar':
        return toScreen(SLOTS[player][plane]);
      case 'pad':
        return toScreen(PADS[player].centre);
      case 'ring':
        return ring[rules.toAbsolute(player, position)];
      case 'lane':
        return toScreen(LANES[player][clamp(position - FIRST_IN_LANE, 0, 4)].centre);
      case 'finish': {
        // A plane that a wrong rule sends past the finish is seen to go past it.
        const { x, y } = LANES[0][5].centre;
        return toScreen(turned({ x: x + Math.max(0, position - FINISH), y }, player));
      }
    }
  }

  const locate = (piece: Piece): Point => find(piece) ?? toScreen(turned(NOWHERE, piece.player));

  function facing(piece: Piece): number {
    const quarter = (piece.player * Math.PI) / 2;
    if (piece.position === HANGAR || piece.position === PAD) return quarter + Math.PI / 4;
    return headingOf(locate(piece), locate({ ...piece, position: piece.position + 1 }));
  }

  return { ring, locate, facing, isLost: (piece) => !find(piece) };
}
