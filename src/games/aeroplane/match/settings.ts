export const SEATS = ['person', 'computer', 'empty'] as const;
export type Seat = (typeof SEATS)[number];

/** The rolls that let a plane out of its hangar, under each house rule. */
export const TAKE_OFF_ROLLS = {
  six: [6],
  fiveOrSix: [5, 6],
  even: [2, 4, 6],
};

/** What the players agree on before they start. */
export interface Settings {
  seats: Seat[];
  takeOff: keyof typeof TAKE_OFF_ROLLS;
  /** Whether two planes on one square bar the way to everyone else. */
  blockades: boolean;
  /** Whether a third 6 in a row ends the turn unplayed. */
  thirdSix: boolean;
}

export const USUAL_SETTINGS: Settings = {
  seats: ['person', 'computer', 'computer', 'computer'],
  takeOff: 'six',
  blockades: true,
  thirdSix: false,
};

export function hasEnoughPlayers(seats: Seat[]): boolean {
  return seats.filter((seat) => seat !== 'empty').length >= 2;
}

/** The first seat that is taken, going clockwise from this one. */
export function firstTaken(seats: Seat[], from: number): number {
  let seat = from;
  for (let tries = 0; tries < 4 && seats[seat] === 'empty'; tries++) seat = (seat + 1) % 4;
  return seat;
}
