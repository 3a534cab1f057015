import type { GameEvent, Stored } from '#games/engine/game.ts';
import { Timeline } from '#games/engine/timeline.ts';
import type {
  Connection,
  Played,
  PlayRequest,
  RuleFailure,
  TraceTarget,
} from '../protocol/messages.ts';
import type { Session } from './session.ts';

/** While a game rests it gets no ticks, so a replay waits this long before its next input. */
const REPLAY_PAUSE_TICKS = 14;

export interface Frame extends Omit<Played, 'moments' | 'failure'> {
  /** `target` finds the failed call again, for stepping through it. */
  failure?: RuleFailure & { target: TraceTarget };
}

/**
 * One running game, seen from the page. The timeline lives here and not in the worker, so the game
 * outlasts any worker. Call one method at a time.
 */
export class GameSession implements Session<Frame> {
  worker: Connection;
  seed: number;
  /** Whether the worker's loaded programs are in charge. */
  mine = false;
  timeline: Timeline | undefined;
  /** Set by a page that saves its game. */
  stored: (() => Stored) | undefined;
  private resting = false;
  private waited = 0;

  constructor(worker: Connection, seed: number) {
    this.worker = worker;
    this.seed = seed;
  }

  get replaying(): boolean {
    return this.timeline?.upcoming !== undefined;
  }

  private async request(from: PlayRequest['from'], events: GameEvent[]): Promise<Frame> {
    const { moments, failure, ...frame } = await this.worker.ask('play', {
      from,
      events,
      mine: this.mine,
      stored: this.stored?.(),
    });
    const played = moments.slice('seed' in from ? 1 : 0).slice(0, events.length);
    if ('seed' in from) {
      // Opening events, such as recalling a best score, are not logged: no rewind may undo them.
      const opening = moments.at(-1);
      this.timeline = opening && new Timeline(opening);
    } else {
      played.forEach((moment, index) => this.timeline?.add({ ...moment, event: events[index] }));
    }
    this.resting = frame.scene?.status.resting ?? this.resting;
    if (!failure) return frame;

    const unplayed = events.slice(played.length);
    // They replay once the rule is mended, so the reader sees that same moment go right.
    this.timeline?.putBack(unplayed);
    const at = this.timeline ? { state: this.timeline.now.state } : from;
    const play = { from: at, events: unplayed.slice(0, 1), mine: true };
    return { ...frame, failure: { ...failure, target: { play, call: failure.call } } };
  }

  private play(events: GameEvent[]): Promise<Frame> {
    if (!this.timeline) return this.open();
    return this.request({ state: this.timeline.now.state }, events);
  }

  /** Opens the scenario afresh. */
  open(events: GameEvent[] = []): Promise<Frame> {
    return this.request({ seed: this.seed }, events);
  }

  redraw(): Promise<Frame> | undefined {
    return this.timeline && this.play([]);
  }

  /** The player acts. In a rewound game that starts a new future. */
  input(events: GameEvent[]): Promise<Frame> {
    const releases = this.timeline?.upcoming ? this.timeline.dropUpcoming() : [];
    return this.play([...releases, ...events]);
  }

  /** Letting go of a key is no reason to give up a replay, so then it waits its turn. */
  release(key: string): Promise<Frame> | undefined {
    const event: GameEvent = { type: 'release', key };
    if (this.replaying) this.timeline?.replayLast(event);
    return this.timeline && !this.replaying ? this.play([event]) : undefined;
  }

  /** Lets time pass, replaying the logged inputs if there are any. */
  advance(ticks: number): Promise<Frame> {
    const events: GameEvent[] = [];
    for (let count = 0; count < ticks; count++) events.push(...this.nextTick());
    return this.play(events);
  }

  private nextTick(): GameEvent[] {
    const { timeline } = this;
    if (!timeline?.upcoming) return [{ type: 'tick' }];
    const isAction = !['tick', 'release'].includes(timeline.upcoming.type);
    if (this.resting && isAction && ++this.waited < REPLAY_PAUSE_TICKS) return [];
    this.waited = 0;
    const events = timeline.takeUpcoming(1);
    while (!this.resting && timeline.upcoming && events.at(-1)?.type !== 'tick') {
      events.push(...timeline.takeUpcoming(1));
    }
    return events;
  }

  /** One beat forward: through the log if rewound, else by new ticks. */
  step(ticks: number): Promise<Frame> {
    this.waited = REPLAY_PAUSE_TICKS;
    return this.advance(ticks);
  }

  seek(position: number): Promise<Frame> {
    if (!this.timeline) return this.open();
    this.timeline.seek(position);
    const missing = position - this.timeline.position;
    return this.play(missing > 0 ? this.timeline.takeUpcoming(missing) : []);
  }

  /** Other rules are now in charge. They go on from the present, less any damage done before. */
  async takeOver(opening: GameEvent[] = []): Promise<Frame> {
    const { timeline } = this;
    const [rewound, present] = [this.replaying, timeline?.now];
    if (!timeline?.undoDamage()) return this.reopen(rewound, opening);
    timeline.forgetLaterStates();
    const startsAnew = timeline.now !== present && !(rewound && timeline.upcoming);
    const frame = await this.play(startsAnew ? timeline.dropUpcoming() : []);
    return frame.over ? this.reopen(rewound, opening) : frame;
  }

  /** Opens afresh. Someone who rewound to the very start still gets their inputs replayed. */
  private async reopen(rewound: boolean, opening: GameEvent[]): Promise<Frame> {
    const atStart = rewound && this.timeline?.position === 0 && !this.timeline.now.event;
    const inputs = atStart ? (this.timeline?.takeUpcoming(Infinity) ?? []) : [];
    const frame = await this.open(opening);
    this.timeline?.putBack(inputs);
    return frame;
  }
}
