import { arrow, circle, inset, line, polygon, rect, text } from '../../engine/draw.ts';
import type { Paint, Shape } from '../../engine/scene.ts';
import type { Point } from '../../engine/types.ts';
import { HANGARS, LANES, PADS, RING, SLOTS, type Square } from '../coordinates/geometry.ts';
import { distance, partWay, toScreen } from '../coordinates/screen.ts';
import { FIRST_IN_LANE, FLIGHT, ownerOf, PAD, PLAYERS, TURN_OFF } from '../match/positions.ts';
import { toAbsolute } from '../rules/to-absolute.ts';
import { drawEmblem, drawStar, TEAMS } from './teams.ts';

/** Numbers to write on the squares: the ring's own, or the positions of one player. */
export type Numbering = 'ring' | number;

const CLASSIC_RING = RING.map(({ centre }) => toScreen(centre));

/** A triangle drawn in a little, with its corners rounded. */
function roundedOff(corners: Point[], rounding: number): Point[] {
  return corners.flatMap((corner, index) => {
    const beside = [-1, 1].map((step) => corners.at((index + step) % corners.length) ?? corner);
    const along = (by: number): Point[] =>
      beside.map((next) => partWay(corner, next, by / distance(corner, next)));
    const [before, after] = along(rounding);
    const [a, b] = along(1.4);
    const inwards = { x: a.x + b.x - 2 * corner.x, y: a.y + b.y - 2 * corner.y };
    return [0, 0.33, 0.67, 1]
      .map((share) => partWay(partWay(before, corner, share), partWay(corner, after, share), share))
      .map(({ x, y }) => ({ x: x + inwards.x, y: y + inwards.y }));
  });
}

function drawSquare({ outline }: Square, paint: Paint, radius = 5): Shape {
  const corners = outline.map(toScreen);
  if (corners.length === 3) return polygon(roundedOff(corners, radius), paint);
  const [a, , b] = corners;
  const size = { width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
  const box = { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), ...size };
  return rect(inset(box, 1.4), { ...paint, radius });
}

function drawTile(square: Square, player: number): Shape {
  const { hue } = TEAMS[player];
  return drawSquare(square, { fill: `${hue}-soft`, stroke: hue, lineWidth: 1.5 });
}

function drawAirfield(player: number): Shape[] {
  const { hue } = TEAMS[player];
  const finish = LANES[player][5];
  return [
    drawSquare(HANGARS[player], { fill: hue, stroke: `${hue}-deep`, lineWidth: 1.5 }, 16),
    ...SLOTS[player].map((slot) => circle(toScreen(slot), 17, { fill: `${hue}-soft` })),
    drawEmblem(player, toScreen(HANGARS[player].centre), 6, { fill: 'black' }),
    drawSquare(PADS[player], { fill: 'card', stroke: hue, lineWidth: 1.5, dash: 3 }),
    ...LANES[player].slice(0, 5).map((square) => drawTile(square, player)),
    drawSquare(finish, { fill: hue, stroke: `${hue}-deep`, lineWidth: 1.5 }),
  ];
}

// These never change, so they are worked out once.
const AIRFIELDS = PLAYERS.flatMap(drawAirfield);
const RING_TILES = RING.map((square, index) => drawTile(square, ownerOf(index)));

/** A square that a ring file has moved no longer fits its neighbours, so it is drawn round. */
function drawRingSquare(at: Point, square: number): Shape {
  if (distance(at, CLASSIC_RING[square]) === 0) return RING_TILES[square];
  const { hue } = TEAMS[ownerOf(square)];
  return circle(at, 10, { fill: `${hue}-soft`, stroke: `${hue}-deep`, lineWidth: 2 });
}

/** Joins the squares up, which only shows where one has moved. */
function drawTrack(ring: Point[]): Shape[] {
  if (ring.every((at, square) => distance(at, CLASSIC_RING[square]) === 0)) return [];
  const paint = { stroke: 'grey', lineWidth: 3 } as const;
  const links = PLAYERS.flatMap((player) => [
    line([toScreen(PADS[player].centre), ring[toAbsolute(player, 0)]], paint),
    line([ring[toAbsolute(player, TURN_OFF)], toScreen(LANES[player][0].centre)], paint),
  ]);
  return [polygon(ring, paint), ...links];
}

function drawFlightLine(ring: Point[], player: number): Shape[] {
  const [from, to] = [FLIGHT.from, FLIGHT.to].map((at) => ring[toAbsolute(player, at)]);
  const [shaft, head] = arrow(
    [partWay(from, to, 0.1), partWay(from, to, 0.89)],
    `${TEAMS[player].hue}-deep`,
    2.2,
  );
  return [{ ...shaft, dash: 5 }, head];
}

function drawMarks(ring: Point[], numbering?: Numbering): Shape[] {
  const mark = (player: number, at: Point, number?: number): Shape =>
    number === undefined
      ? drawEmblem(player, at, 3.6, { fill: `${TEAMS[player].hue}-deep` })
      : text(String(number), at, { size: 12.5, bold: true });

  const onRing = ring.map((at, square) => {
    if (typeof numbering !== 'number') return mark(ownerOf(square), at, numbering && square);
    const position = (square - toAbsolute(numbering, 0) + ring.length) % ring.length;
    return mark(ownerOf(square), at, position <= TURN_OFF ? position : undefined);
  });
  const offRing = PLAYERS.flatMap((player) => {
    const own = (position: number): number | undefined =>
      numbering === player ? position : undefined;
    const lane = LANES[player].map(({ centre }) => toScreen(centre));
    return [
      mark(player, toScreen(PADS[player].centre), own(PAD)),
      ...lane.slice(0, 5).map((at, step) => mark(player, at, own(FIRST_IN_LANE + step))),
      numbering === player
        ? text('55', lane[5], { size: 12.5, bold: true, fill: 'black' })
        : drawStar(lane[5], 7, { fill: 'white', stroke: `${TEAMS[player].hue}-deep` }),
    ];
  });
  return [...onRing, ...offRing];
}

/** The empty board, with its ring squares at these points of the screen. */
export function drawBoard(ring: Point[], numbering?: Numbering): Shape[] {
  return [
    ...drawTrack(ring),
    ...PLAYERS.flatMap((player) => drawFlightLine(ring, player)),
    ...AIRFIELDS,
    ...ring.map(drawRingSquare),
    ...drawMarks(ring, numbering),
  ];
}
