import { clamp } from '#common/clamp.ts';
import { circle, polygon, text } from '../../engine/draw.ts';
import type { Shape } from '../../engine/scene.ts';
import type { Point } from '../../engine/types.ts';
import type { Chart } from '../coordinates/chart.ts';
import { SLOTS } from '../coordinates/geometry.ts';
import { distance, headingOf, partWay, posed, shifted, toScreen } from '../coordinates/screen.ts';
import { FALL_TICKS, timetable } from '../events/timing.ts';
import type { Piece, Plan } from '../match/plan.ts';
import { FINISH, FLIGHT, HANGAR } from '../match/positions.ts';
import { drawEmblem, drawStar, TEAMS } from './teams.ts';

/** How high each kind of leg goes. */
const HEIGHTS = { takeOff: 14, hop: 7, rebound: 7, jump: 20, fly: 22, crash: 18 };

/** One plane. The higher it is, the bigger it looks and the further it is from its shadow. */
export function drawPlane(player: number, at: Point, heading: number, height = 0): Shape[] {
  const { hue, outline } = TEAMS[player];
  const centre = shifted(at, 0, -height);
  const scale = 1 + height / 40;
  const body = posed(outline, centre, scale, heading);
  return [
    ...(height > 0
      ? [polygon(posed(outline, at, 1, heading), { fill: 'black', opacity: 0.25 })]
      : []),
    polygon(body, { stroke: 'card', lineWidth: 4.5 }),
    polygon(body, { fill: hue, stroke: 'black', lineWidth: 1.3 }),
    drawEmblem(player, centre, 2.3 * scale, { fill: 'black' }),
  ];
}

export function drawBadge(label: string, at: Point, filled = true): Shape[] {
  return [
    circle(at, 8, {
      fill: filled ? 'ink' : 'card',
      stroke: filled ? 'card' : 'ink',
      lineWidth: 1.5,
    }),
    text(label, at, {
      size: label.length > 1 ? 10.5 : 12.5,
      bold: true,
      fill: filled ? 'card' : 'ink',
    }),
  ];
}

/** Planes at rest. Those that share a square are piled up, and counted. */
export function drawParked(pieces: Piece[], chart: Chart): Shape[] {
  const home = pieces.filter((piece) => piece.position === FINISH);
  const stars = home.map(({ player, plane }) =>
    drawStar(toScreen(SLOTS[player][plane]), 13, {
      fill: 'yellow',
      stroke: 'black',
      lineWidth: 1.3,
    }),
  );
  // The stars count the planes that are home, so one is enough to stand on the finish.
  const shown = pieces.filter(
    (piece) =>
      !home.includes(piece) || piece === home.find(({ player }) => player === piece.player),
  );
  const places = shown.map(chart.locate);
  const planes: Shape[] = [];
  const badges: Shape[] = [];
  shown.forEach((piece, index) => {
    const at = places[index];
    const pile = shown.filter((_, other) => distance(places[other], at) === 0);
    const level = pile.indexOf(piece);
    const offset = (level - (pile.length - 1) / 2) * 5;
    planes.push(...drawPlane(piece.player, shifted(at, -offset, -offset), chart.facing(piece)));
    const label = chart.isLost(piece) ? '?' : pile.length > 1 && `×${pile.length}`;
    if (label && level === 0) badges.push(...drawBadge(label, inside(at, 11, 11), false));
  });
  return [...stars, ...planes, ...badges];
}

/** A point beside another, kept far enough from the board's edge for a badge. */
export function inside(at: Point, across: number, down: number): Point {
  const [least, most] = [toScreen({ x: 0.2, y: 0.2 }), toScreen({ x: 16.8, y: 16.8 })];
  return {
    x: clamp(at.x + across, least.x, most.x),
    y: clamp(at.y + down, least.y, most.y),
  };
}

function drawInFlight(player: number, from: Point, to: Point, share: number, top: number): Shape[] {
  const eased = share * share * (3 - 2 * share);
  const height = top * Math.sin(Math.PI * share);
  return drawPlane(player, partWay(from, to, eased), headingOf(from, to), height);
}

/** A burst where a plane was hit, and the plane spinning back to its hangar. */
function drawFall(piece: Piece, share: number, chart: Chart): Shape[] {
  const from = chart.locate(piece);
  const at = partWay(from, chart.locate({ ...piece, position: HANGAR }), share * share);
  const burst = { fill: 'orange', stroke: 'red-deep', lineWidth: 2, opacity: 1 - share } as const;
  return [
    drawStar(from, 14 + 18 * share, burst),
    ...drawPlane(piece.player, at, share * 4 * Math.PI, 16 * Math.sin(Math.PI * share)),
  ];
}

/** Every plane, `age` ticks into this player's move. */
export function drawMove(
  pieces: Piece[],
  move: { player: number; plan: Plan; age: number },
  chart: Chart,
): Shape[] {
  const { player, plan, age } = move;
  const mover = (position: number): Piece => ({ player, plane: plan.plane, position });
  const legs = timetable(plan);
  const airborne = [mover(plan.from)];
  const landed: Piece[] = [];
  const shapes: Shape[] = [];

  for (const leg of legs) {
    for (const hit of leg.hits) {
      // The plane under the dashed line is hit half-way along it.
      const isCrossed = leg.kind === 'fly' && hit.position === FLIGHT.over;
      const share = (age - (isCrossed ? (leg.begins + leg.ends) / 2 : leg.ends)) / FALL_TICKS;
      if (share < 0) continue;
      airborne.push(hit);
      if (share < 1) shapes.push(...drawFall(hit, share, chart));
      else landed.push({ ...hit, position: HANGAR });
    }
  }

  const leg = legs.find(({ ends }) => age < ends);
  if (leg) {
    const share = (age - leg.begins) / (leg.ends - leg.begins);
    const [from, to] = [leg.from, leg.to].map((position) => chart.locate(mover(position)));
    if (leg.kind === 'crash') shapes.push(...drawFall(mover(leg.from), share, chart));
    else shapes.push(...drawInFlight(player, from, to, share, HEIGHTS[leg.kind]));
  } else {
    landed.push(mover(plan.to));
  }

  const untouched = pieces.filter((piece) =>
    airborne.every((other) => other.player !== piece.player || other.plane !== piece.plane),
  );
  return [...drawParked([...untouched, ...landed], chart), ...shapes];
}
