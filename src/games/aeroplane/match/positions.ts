// A position is a plane's own progress, so these are the same for every player.
export const HANGAR = -2;
export const PAD = -1;
export const TURN_OFF = 49;
export const FIRST_IN_LANE = 50;
export const FINISH = 55;

/** The dashed flight, and the square of the opposite home lane that it crosses. */
export const FLIGHT = { from: 17, to: 29, over: 52 };

export const PLAYERS = [0, 1, 2, 3];
export const PLANES_EACH = 4;

export function opposite(player: number): number {
  return (player + 2) % 4;
}

/** The player whose colour a ring square has. */
export function ownerOf(square: number): number {
  return (square + 3) % 4;
}
