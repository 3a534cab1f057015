import { batch, computed, effect, signal, type Signal } from '@preact/signals';
import { sameValue } from '#common/values.ts';
import type { GameEvent, Manual } from '#games/engine/game.ts';
import type { Scene, Status } from '#games/engine/scene.ts';
import type { Session, SessionFrame, Shows } from '#runner/host/session.ts';
import { WorkerLost, type Connection } from '#runner/protocol/messages.ts';
import { readSetting, writeSetting } from '#storage/settings.ts';
import { startClock } from './clock.ts';
import { Speaker } from './speaker.ts';

/** Ticks that pile up behind a slow worker are dropped past this, so the game slows and never leaps. */
const MOST_TICKS_OWED = 12;

export type Mode = 'loading' | 'waiting' | 'playing' | 'paused' | 'lost';

/** What a game's panel shows. The build renders one of these too, with no game behind it. */
export class GameDisplay<Frame extends SessionFrame = SessionFrame> {
  readonly manual: Manual;
  readonly status: Signal<Status>;
  readonly mode = signal<Mode>('loading');
  readonly hasKeys = signal(false);
  readonly replaying = signal(false);
  readonly position = signal(0);
  readonly end = signal(0);
  readonly speed = signal(1);
  readonly sound = signal(false);
  readonly failure = signal<Frame['failure']>(undefined);

  constructor(manual: Manual, status: Status) {
    this.manual = manual;
    this.status = signal(status);
  }
}

export interface DriverHooks<Frame> {
  /** Events to play as soon as a game opens. */
  opening?(): GameEvent[];
  onFrame?(frame: Frame): void;
  /** The worker has been ended. The hook should hand over another. */
  onLost(error: WorkerLost): void;
}

/** Runs a game in real time: the clock, the player's inputs, rewinding and sound. */
export class GameDriver<
  Frame extends SessionFrame = SessionFrame,
  Played extends Session<Frame> = Session<Frame>,
> extends GameDisplay<Frame> {
  readonly session: Played;
  readonly scene = signal<Scene | undefined>(undefined);
  private readonly hooks: DriverHooks<Frame>;
  private readonly speaker = new Speaker();
  private readonly stops: (() => void)[];
  private readonly held = new Set<string>();
  private queue: Promise<void> = Promise.resolve();
  private ticksOwed = 0;
  private seeking: number | undefined;
  private disposed = false;

  constructor(session: Played, manual: Manual, status: Status, hooks: DriverHooks<Frame>) {
    super(manual, status);
    this.session = session;
    this.hooks = hooks;
    this.sound.value = readSetting('sound') === 'on';

    const playing = computed(() => this.mode.value === 'playing');
    const ticking = computed(
      () => playing.value && (!this.status.value.resting || this.replaying.value),
    );
    const musical = computed(
      () => playing.value && this.sound.value && this.status.value.phase === 'playing',
    );
    const tick = (ticks: number): void => this.tick(ticks);
    this.stops = [
      effect(() => (ticking.value ? startClock(() => this.speed.peek(), tick) : undefined)),
      effect(() => (musical.value && manual.music ? this.speaker.loop(manual.music) : undefined)),
    ];
  }

  /** The session takes one request at a time, in the order asked. */
  private enqueue(job: () => Shows<Frame>): Promise<void> {
    this.queue = this.queue.then(async () => {
      if (this.disposed) return;
      const { worker } = this.session;
      try {
        const frame = await job();
        if (frame) this.show(frame);
      } catch (error) {
        if (!(error instanceof WorkerLost)) return reportError(error);
        if (this.disposed || (this.mode.value === 'lost' && worker === this.session.worker)) return;
        this.mode.value = 'lost';
        this.hooks.onLost(error);
      }
    });
    return this.queue;
  }

  /** Done once all that has been asked so far is answered. */
  caughtUp(): Promise<void> {
    return this.queue;
  }

  private show(frame: Frame): void {
    const { scene, failure } = frame;
    batch(() => {
      if (scene) this.scene.value = scene;
      if (scene && !sameValue(scene.status, this.status.value)) this.status.value = scene.status;
      this.replaying.value = this.session.replaying;
      this.position.value = this.session.timeline?.position ?? 0;
      this.end.value = this.session.timeline?.end ?? 0;
      if (failure) this.pause();
      if (failure) this.failure.value = failure;
      if (this.mode.value === 'loading' || this.mode.value === 'lost') this.mode.value = 'waiting';
    });
    if (this.sound.value && this.mode.value === 'playing') this.speaker.play(frame.sounds);
    this.hooks.onFrame?.(frame);
  }

  private tick(ticks: number): void {
    const alreadyAsked = this.ticksOwed > 0;
    this.ticksOwed = Math.min(this.ticksOwed + ticks, MOST_TICKS_OWED);
    if (alreadyAsked) return;
    void this.enqueue(() => {
      const owed = this.ticksOwed;
      this.ticksOwed = 0;
      return this.mode.value === 'playing' ? this.session.advance(owed) : undefined;
    });
  }

  open(seed = this.session.seed): Promise<void> {
    return this.enqueue(() => {
      this.failure.value = undefined;
      this.session.seed = seed;
      return this.session.open(this.hooks.opening?.());
    });
  }

  redraw(): void {
    void this.enqueue(() => this.session.redraw());
  }

  /** `takeOver` puts other code in charge, on a new worker if there is one. */
  handOver(takeOver: () => Promise<Frame | undefined>, worker?: Connection): Promise<void> {
    return this.enqueue(() => {
      const previous = this.session.worker;
      this.session.worker = worker ?? previous;
      this.failure.value = undefined;
      // Ending a worker keeps a core busy, so the new one answers first.
      return takeOver().finally(() => {
        if (previous !== this.session.worker) previous.close();
      });
    });
  }

  play(): void {
    if (this.mode.value !== 'waiting' && this.mode.value !== 'paused') return;
    this.failure.value = undefined;
    this.mode.value = 'playing';
  }

  pause(): void {
    for (const key of this.held) this.release(key);
    if (this.mode.value === 'playing') this.mode.value = 'paused';
  }

  /** Done once the game has answered. */
  send(event: GameEvent): Promise<void> {
    this.play();
    return this.enqueue(() => this.session.input([event]));
  }

  press(key: string): void {
    if (this.held.has(key)) return;
    this.held.add(key);
    void this.send({ type: 'press', key });
  }

  release(key: string): void {
    if (this.held.delete(key)) void this.enqueue(() => this.session.release(key));
  }

  tapKey(key: string): void {
    this.press(key);
    this.release(key);
  }

  step(): void {
    this.pause();
    void this.enqueue(() => this.session.step(this.manual.ticksPerStep));
  }

  /** While the slider is dragged, only its newest position is worth drawing. */
  seek(position: number): void {
    this.pause();
    const alreadyAsked = this.seeking !== undefined;
    this.seeking = position;
    if (alreadyAsked) return;
    void this.enqueue(() => {
      const wanted = this.seeking ?? position;
      this.seeking = undefined;
      return this.session.seek(wanted);
    });
  }

  /** Call it from a click or a key. */
  wakeSound(): void {
    if (this.sound.value) this.speaker.wake();
  }

  toggleSound(): void {
    this.sound.value = !this.sound.value;
    writeSetting('sound', this.sound.value ? 'on' : 'off');
  }

  dispose(): void {
    this.disposed = true;
    for (const stop of this.stops) stop();
    this.speaker.dispose();
  }
}
