import type { Rules } from '../rulebook.ts';
import type { Move, Plane } from '../types.ts';
import { isThirdSix, type Match } from './match.ts';
import { FLIGHT, HANGAR, opposite, PAD } from './positions.ts';
import { TAKE_OFF_ROLLS } from './settings.ts';

/** A plane, and which of its player's four it is. */
export interface Piece extends Plane {
  plane: number;
}

/** One stretch of a move. A 'rebound' is a hop back from a blockade. */
export interface Leg {
  kind: 'takeOff' | 'hop' | 'rebound' | 'jump' | 'fly' | 'crash';
  to: number;
  /** The planes that it shoots down. */
  hits: Piece[];
}

/** A whole move, worked out before anything is touched. */
export interface Plan extends Move {
  plane: number;
  legs: Leg[];
  /** The positions that it lands on. */
  stops: number[];
  /** Whether a stack stood in the way of its dashed flight. */
  grounded: boolean;
}

// The real rule gives three stops at most. A wrong one may give a thousand.
const MOST_STOPS = 6;

/** Every plane of every player who is in the game. */
export function piecesOf(match: Match): Piece[] {
  const pieces: Piece[] = [];
  match.players.forEach(({ planes }, player) => {
    if (match.settings.seats[player] === 'empty') return;
    planes.forEach((position, plane) => pieces.push({ player, plane, position }));
  });
  return pieces;
}

/** All that the player whose turn it is may do with this roll. */
export function legalPlans(match: Match, roll: number, rules: Rules): Plan[] {
  if (isThirdSix(match, roll)) return [];
  const { takeOff, blockades } = match.settings;
  const pieces = piecesOf(match);
  const walls = blockades ? blockedSquares(match, rules) : [];
  const plans: Plan[] = [];
  for (const piece of pieces) {
    if (piece.player !== match.turn) continue;
    const zone = rules.zoneOf(piece.position);
    if (zone === 'finish') continue;
    if (zone !== 'hangar') {
      const others = pieces.filter((other) => other !== piece);
      plans.push(land(piece, walk(piece, roll, walls, rules), others, blockades, rules));
    } else if (TAKE_OFF_ROLLS[takeOff].includes(roll)) {
      plans.push(planOf(piece, [{ kind: 'takeOff', to: PAD, hits: [] }], [PAD], false));
    }
  }
  return plans;
}

/** The plans as the computer player sees them. */
export function movesOf(plans: Plan[]): Move[] {
  return plans.map(({ from, to, captures }) => ({
    from,
    to,
    captures,
  }));
}

function planOf(piece: Piece, legs: Leg[], stops: number[], grounded: boolean): Plan {
  const captures = legs.reduce((sum, leg) => sum + leg.hits.length, 0);
  const to = legs[legs.length - 1].to;
  return {
    plane: piece.plane,
    from: piece.position,
    to,
    captures,
    legs,
    stops,
    grounded,
  };
}

/** The ring squares on which an enemy has two planes or more. */
function blockedSquares(match: Match, rules: Rules): number[] {
  const squares: number[] = [];
  match.players.forEach(({ planes }, player) => {
    if (player === match.turn) return;
    planes.forEach((position, plane) => {
      if (planes.indexOf(position) === plane) return;
      const square = rules.toAbsolute(player, position);
      if (square !== -1) squares.push(square);
    });
  });
  return squares;
}

/** One hop for each pip. A blockade turns the plane round, and it backs no further than its pad. */
function walk(piece: Piece, roll: number, walls: number[], rules: Rules): Leg[] {
  const legs: Leg[] = [];
  let position = piece.position;
  let heading = 1;
  let rebounded = false;
  for (let pip = 1; pip <= roll; pip++) {
    if (rebounded && position === PAD) break;
    position = rebounded ? position + heading : rules.advance(piece.position, pip);
    legs.push({
      kind: rebounded ? 'rebound' : 'hop',
      to: position,
      hits: [],
    });
    if (walls.length > 0 && walls.includes(rules.toAbsolute(piece.player, position))) {
      heading = -heading;
      rebounded = true;
    }
  }
  return legs;
}

/** Adds what follows the last hop: jumps, the dashed flight, and the planes that are hit. */
function land(piece: Piece, legs: Leg[], others: Piece[], blockades: boolean, rules: Rules): Plan {
  const { player } = piece;
  const crossed = others.filter(
    (other) => other.player === opposite(player) && other.position === FLIGHT.over,
  );
  let leg = legs[legs.length - 1];
  let standing = others;
  const stops: number[] = [];
  for (const stop of rules.afterLanding(leg.to, crossed.length).slice(0, MOST_STOPS)) {
    if (stop !== leg.to) {
      const flies = leg.to === FLIGHT.from && stop === FLIGHT.to;
      const hits = flies && crossed.length === 1 ? [...crossed] : [];
      leg = {
        kind: flies ? 'fly' : 'jump',
        to: stop,
        hits,
      };
      legs.push(leg);
    }
    stops.push(stop);
    const met = standing.filter((other) =>
      rules.isHit(
        { player, position: stop },
        {
          player: other.player,
          position: other.position,
        },
      ),
    );
    if (met.length === 0) continue;
    const lone = met.filter((one) => met.every((two) => two === one || two.player !== one.player));
    const crashes = blockades && lone.length < met.length;
    leg.hits.push(...(crashes ? met : lone));
    if (crashes) {
      return planOf(piece, [...legs, { kind: 'crash', to: HANGAR, hits: [] }], stops, false);
    }
    standing = standing.filter((other) => !lone.includes(other));
  }
  return planOf(piece, legs, stops, leg.to === FLIGHT.from && crossed.length >= 2);
}
