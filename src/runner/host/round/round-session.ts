import { clamp } from '#common/clamp.ts';
import type { GameEvent } from '#games/engine/game.ts';
import type { Scene } from '#games/engine/scene.ts';
import type { Note } from '#games/engine/sound.ts';
import { WorkerLost, type Connection } from '../../protocol/messages.ts';
import { NOTHING_PRINTED, type Printed } from '../../protocol/printed.ts';
import type { Program } from '../../protocol/program.ts';
import { TRAIL_FRAMES } from '../../protocol/round.ts';
import type { PlayedFrame, ProgramFault, Round, RoundReply, Saved } from '../../protocol/round.ts';
import type { Session } from '../session.ts';
import { askRound } from './ask-round.ts';
import { InputLog } from './input-log.ts';
import { RecentFrames } from './recent-frames.ts';
import { SaveKeeper } from './save-keeper.ts';

export interface RoundFrame {
  scene: Scene;
  sounds: Note[];
  printed: Printed;
  /** The frame on show is the one before, if there was one. */
  failure?: { fault: ProgramFault; at: number };
  /** The values to store. */
  saved?: Saved | 'not-kept';
  /** What was done in place of a replay that would have taken too long. */
  tooSlow?: 'new-round' | 'nearest-frame';
}

interface Options {
  /** The values that a new round starts with. */
  saved(): Saved;
  sceneOf(frame: PlayedFrame): Scene;
}

/** All that belongs to one round. */
function newRound(seed: number, saved: Saved): { round: Round; log: InputLog; saves: SaveKeeper } {
  const round = { seed, startedAt: Date.now(), saved };
  return { round, log: new InputLog(), saves: new SaveKeeper(saved) };
}

/**
 * A whole program at play, seen from the page. The page keeps the round and its log, and reaches
 * any frame by having the worker play the log again. Call one method at a time.
 */
export class RoundSession implements Session<RoundFrame> {
  worker: Connection;
  seed = 0;
  /** The frame on show. */
  shown: PlayedFrame | undefined;
  private readonly options: Options;
  private program: Program | undefined;
  private now = newRound(0, {});
  private recent = new RecentFrames();
  /** The last frame that the worker's copy has played, if that copy can go on. */
  private copyAt: number | undefined;
  /** No replay gets past this frame in time. */
  private reach = Infinity;

  constructor(worker: Connection, options: Options) {
    this.worker = worker;
    this.options = options;
  }

  get timeline(): InputLog {
    return this.now.log;
  }

  get replaying(): boolean {
    return this.timeline.position < this.timeline.end;
  }

  /** Puts other code in charge, or none. Follow it with `open` or `redraw`. */
  use(program: Program | undefined): void {
    this.program = program;
    this.now.saves.changeAfter(-1);
    this.forgetFrames();
    if (program) return;
    this.shown = undefined;
    this.now = newRound(0, {});
  }

  private forgetFrames(): void {
    this.recent = new RecentFrames();
    this.copyAt = undefined;
    this.reach = Infinity;
  }

  /** Gives undefined if a replay would take too long. */
  private async play(to: number, heardFrom: number): Promise<PlayedFrame | undefined> {
    const { program, copyAt } = this;
    const { round, log } = this.now;
    if (!program) return undefined;
    const goesOn = copyAt !== undefined && copyAt < to;
    const start = goesOn ? undefined : { program, round };
    const inputs = log.between(goesOn ? copyAt : -1, to);
    this.copyAt = undefined;
    const reply = await askRound(this.worker, { start, to, inputs, heardFrom });
    if (reply.kind === 'no-copy' && goesOn) return this.play(to, heardFrom);
    if (reply.kind === 'too-slow') {
      this.reach = reply.reached;
      return undefined;
    }
    if (reply.kind !== 'played') throw new WorkerLost('The worker sent a bad reply.', true);
    if (reply.fault) return reply;
    this.copyAt = reply.at;
    this.recent.add(reply);
    return reply;
  }

  private show(frame: PlayedFrame): RoundFrame {
    this.shown = frame;
    this.timeline.moveTo(frame.at);
    return { scene: this.options.sceneOf(frame), sounds: [], printed: NOTHING_PRINTED };
  }

  /** Shows a frame that has just been played, or the last good one if it has a fault. */
  private async present(frame: PlayedFrame): Promise<RoundFrame> {
    const { at, fault, sounds, printed } = frame;
    const saved = frame.saved && this.now.saves.take(frame.saved, at);
    if (!fault) return { ...this.show(frame), sounds, printed, saved };
    // Its inputs stay in the log, so that the same moment can be seen to go right.
    this.timeline.moveTo(at);
    const before = at > 0 ? (this.recent.get(at - 1) ?? (await this.play(at - 1, at))) : frame;
    const shown = this.show(before ?? this.recent.nearest(at) ?? frame);
    return { ...shown, printed, saved, failure: { fault, at } };
  }

  private async goTo(to: number, heardFrom: number): Promise<RoundFrame | undefined> {
    const frame = await this.play(to, heardFrom);
    if (frame) return this.present(frame);
    const opened = await this.open();
    return opened && { ...opened, tooSlow: 'new-round' };
  }

  async open(): Promise<RoundFrame | undefined> {
    this.now = newRound(this.seed, this.options.saved());
    this.forgetFrames();
    const frame = await this.play(0, 0);
    return frame && this.present(frame);
  }

  /** Reaches the frame on show again, under the code now in charge. */
  redraw(): Promise<RoundFrame | undefined> {
    const { position } = this.timeline;
    return this.goTo(position, position);
  }

  /** The player acts, in time for the next frame. In a rewound game that starts a new future. */
  input(events: GameEvent[]): undefined {
    const { log, saves } = this.now;
    if (this.replaying) {
      saves.changeAfter(log.position);
      this.recent.forgetAfter(log.position);
      if ((this.copyAt ?? 0) > log.position) this.copyAt = undefined;
      log.startNewFuture();
    }
    for (const event of events)
      if (event.type === 'press' || event.type === 'point') log.add(event);
  }

  /** Letting go of a key is no reason to give up a replay, so it waits its turn. */
  release(key: string): undefined {
    this.timeline.add({ type: 'release', key });
  }

  advance(ticks: number): Promise<RoundFrame | undefined> {
    const { position } = this.timeline;
    return this.goTo(position + ticks, position + 1);
  }

  step(ticks: number): Promise<RoundFrame | undefined> {
    return this.advance(ticks);
  }

  async seek(position: number): Promise<RoundFrame | undefined> {
    const to = clamp(position, 0, this.timeline.end);
    const known = this.recent.get(to);
    if (known) return this.show(known);
    const frame = to <= this.reach ? await this.play(to, to + 1) : undefined;
    if (frame) return this.present(frame);
    const nearest = this.recent.nearest(to);
    return nearest && { ...this.show(nearest), tooSlow: 'nearest-frame' };
  }

  /** Looks at frame `to` without disturbing the game, so it may be called at any time. */
  async lookAside(
    aside: 'trail' | 'trace',
    to: number,
    program = this.program,
  ): Promise<RoundReply | undefined> {
    if (!program || (aside === 'trail' && to > this.reach)) return undefined;
    const { round, log } = this.now;
    const inputs = log.between(-1, to + TRAIL_FRAMES);
    return askRound(this.worker, { start: { program, round }, to, inputs, heardFrom: to, aside });
  }
}
