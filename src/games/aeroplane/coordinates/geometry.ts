import type { Point } from '../../engine/types.ts';
import { PLAYERS } from '../match/positions.ts';

// The board is 17 units each way, with y growing downwards. Only red's quarter is written out:
// a quarter turn clockwise lays it on the next player's.
export const BOARD_UNITS = 17;

export interface Square {
  /** Where a plane sits. */
  centre: Point;
  outline: Point[];
}

/** Red's point, turned into this player's quarter. */
export function turned(point: Point, player: number): Point {
  return player <= 0 ? point : turned({ x: BOARD_UNITS - point.y, y: point.x }, player - 1);
}

function box(x: number, y: number, width: number, height: number): Square {
  const [right, bottom] = [x + width, y + height];
  const outline = [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
  ];
  return { centre: { x: x + width / 2, y: y + height / 2 }, outline };
}

/** Half of a 2×2 square: its right angle is at x, y, and its sides run `across` and `down`. */
function wedge(x: number, y: number, across: number, down: number): Square {
  const outline = [
    { x, y },
    { x: x + across, y },
    { x, y: y + down },
  ];
  return { centre: { x: x + across / 4, y: y + down / 4 }, outline };
}

function turnedSquare({ centre, outline }: Square, player: number): Square {
  return { centre: turned(centre, player), outline: outline.map((at) => turned(at, player)) };
}

const RED_RING = [
  wedge(2, 6, -2, -2),
  box(2, 4, 1, 2),
  box(3, 4, 1, 2),
  wedge(4, 6, 2, -2),
  wedge(6, 4, -2, 2),
  box(4, 3, 2, 1),
  box(4, 2, 2, 1),
  wedge(6, 2, -2, -2),
  ...[6, 7, 8, 9, 10].map((x) => box(x, 0, 1, 2)),
];

const RED_FINISH: Square = {
  centre: { x: 7.5, y: 8.5 },
  outline: [
    { x: 7, y: 7 },
    { x: 8.5, y: 8.5 },
    { x: 7, y: 10 },
  ],
};

const RED_LANE = [...[2, 3, 4, 5, 6].map((x) => box(x, 8, 1, 1)), RED_FINISH];
const RED_SLOTS = [1, 3].flatMap((y) => [1, 3].map((x) => ({ x, y })));

/** By ring square, 0 to 51. */
export const RING = PLAYERS.flatMap((player) => RED_RING.map((at) => turnedSquare(at, player)));

// The rest are by player. A lane ends with its finish.
export const LANES = PLAYERS.map((player) => RED_LANE.map((at) => turnedSquare(at, player)));
export const PADS = PLAYERS.map((player) => turnedSquare(wedge(0, 4, 2, 2), player));
export const HANGARS = PLAYERS.map((player) => turnedSquare(box(0, 0, 4, 4), player));
export const SLOTS = PLAYERS.map((player) => RED_SLOTS.map((slot) => turned(slot, player)));
