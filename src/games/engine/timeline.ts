import type { GameEvent } from './game.ts';

/** One entry in the input log, with a checkpoint of the state that it led to. */
export interface Moment {
  /** Missing from the moment that opens a game. */
  event?: GameEvent;
  /** The state as JSON. */
  state: string;
  /** Whether a rule gave a wrong result on the way to this state. */
  wrong: boolean;
}

/** A minute of ticks, or fewer if the states are large. */
export const MAX_MOMENTS = 3600;
export const MAX_CHARACTERS = 6_000_000;

/** The recent past of a game, a place in it, and the inputs still to be replayed. */
export class Timeline {
  private moments: Moment[];
  private characters: number;
  /** Kept when a wrong result grows too old for the window, so that it can still be undone. */
  private beforeOldDamage: Moment | undefined;
  private readonly pressedLongAgo = new Set<string>();
  private toReplay: GameEvent[] = [];
  position = 0;

  constructor(opening: Moment) {
    this.moments = [opening];
    this.characters = opening.state.length;
  }

  get now(): Moment {
    return this.moments[this.position];
  }

  /** The last position, counting inputs that have yet to be replayed. */
  get end(): number {
    return this.moments.length - 1 + this.toReplay.length;
  }

  /** The input that came next, if the game has been rewound. */
  get upcoming(): GameEvent | undefined {
    return this.moments[this.position + 1]?.event ?? this.toReplay[0];
  }

  /** Moves as near to `position` as the recorded states reach. */
  seek(position: number): void {
    this.position = Math.max(0, Math.min(position, this.moments.length - 1));
  }

  add(moment: Moment): void {
    this.forgetLaterStates();
    this.moments.push(moment);
    this.characters += moment.state.length;
    while (this.moments.length > MAX_MOMENTS || this.characters > MAX_CHARACTERS) {
      const [oldest, next] = this.moments;
      if (oldest.wrong || next.wrong) this.beforeOldDamage ??= oldest;
      if (oldest.event?.type === 'press') this.pressedLongAgo.add(oldest.event.key);
      this.characters -= oldest.state.length;
      this.moments.shift();
    }
    this.position = this.moments.length - 1;
  }

  /** Keeps the later inputs but not their results, which new rules may change. */
  forgetLaterStates(): void {
    const later = this.moments.splice(this.position + 1);
    if (later.length === 0) return;
    for (const moment of later) this.characters -= moment.state.length;
    this.toReplay.unshift(...later.flatMap((moment) => moment.event ?? []));
  }

  /** Hands over the next inputs to be played again. */
  takeUpcoming(count: number): GameEvent[] {
    this.forgetLaterStates();
    return this.toReplay.splice(0, count);
  }

  /** Returns inputs that were taken and could not be played. */
  putBack(events: GameEvent[]): void {
    this.toReplay.unshift(...events);
  }

  /** Adds an input to the far end of the replay. */
  replayLast(event: GameEvent): void {
    this.toReplay.push(event);
  }

  /** Starts a new future. Gives a release for each key that may be down at this moment. */
  dropUpcoming(): GameEvent[] {
    this.takeUpcoming(Infinity);
    const held = new Set(this.pressedLongAgo);
    for (const { event } of this.moments) {
      if (event?.type === 'press') held.add(event.key);
      if (event?.type === 'release') held.delete(event.key);
    }
    return [...held].map((key) => ({ type: 'release', key }));
  }

  /** Goes back to just before the first wrong result. False if the game opened with one. */
  undoDamage(): boolean {
    if (this.beforeOldDamage) {
      this.moments = [this.beforeOldDamage];
      this.characters = this.beforeOldDamage.state.length;
      this.beforeOldDamage = undefined;
      this.toReplay = [];
      this.position = 0;
    }
    const first = this.moments.findIndex((moment) => moment.wrong);
    if (first === 0) return false;
    if (first > 0) this.position = Math.min(this.position, first - 1);
    return true;
  }
}
