/** The part of the board that a plane is in. */
export type Zone = 'hangar' | 'pad' | 'ring' | 'lane' | 'finish';

/** One player's first ring square, four counters, and the position of each plane. */
export type Player = {
  start: number;
  streak: number;
  kills: number;
  losses: number;
  pips: number;
  planes: number[];
};

/** Whose plane it is (0 to 3), and how far it has come (-2 to 55). */
export type Plane = { player: number; position: number };

/** Where a plane is, where it would end up, and how many planes it would shoot down. */
export type Move = { from: number; to: number; captures: number };
