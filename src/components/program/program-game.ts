import { batch, signal } from '@preact/signals';
import { GameDriver } from '#components/game/driver.ts';
import { nextSeed } from '#games/engine/random.ts';
import type { Drawing } from '#kit/drawing.ts';
import type { CompiledProgram } from '#runner/compiler/program/compile-program.ts';
import { RoundSession, type RoundFrame } from '#runner/host/round/round-session.ts';
import type { Sandbox } from '#runner/host/sandbox.ts';
import { isStuck, type Connection, type WorkerLost } from '#runner/protocol/messages.ts';
import { NOTHING_PRINTED, withNewest } from '#runner/protocol/printed.ts';
import type { Program } from '#runner/protocol/program.ts';
import type { PlayedFrame, ProgramFault, Saved } from '#runner/protocol/round.ts';
import { BLANK_SCENE, programManual, sceneOf } from './manual.ts';

/** Something that the game did differently from what was asked. */
export type Remark = NonNullable<RoundFrame['tooSlow']> | 'not-kept';

/** When a Run replays to the moment on show. A game that has stopped counts as rewound. */
type KeepsPlace = 'always' | 'if-rewound' | 'never';

interface Options {
  sandbox: Sandbox;
  saved(): Saved;
  onSave(changed: Saved): void;
}

/** A whole program at play: the driver on a round's session, and what the page shows of it. */
export class ProgramGame {
  readonly driver: GameDriver<RoundFrame, RoundSession>;
  /** The code in charge. */
  readonly code = signal<CompiledProgram | undefined>(undefined);
  readonly frame = signal<PlayedFrame | undefined>(undefined);
  /** What stopped the game. It has no frame if the worker itself was lost. */
  readonly stop = signal<{ fault: ProgramFault; at?: number } | undefined>(undefined);
  readonly printed = signal(NOTHING_PRINTED);
  /** The keys that the game is known to use. */
  readonly keys = signal<string[]>([]);
  readonly trail = signal<Drawing | undefined>(undefined);
  readonly remark = signal<Remark | undefined>(undefined);
  readonly hasSounded = signal(false);
  readonly unreachable = signal(false);
  private readonly sandbox: Sandbox;
  private readonly options: Options;
  private isFetchingTrail = false;

  constructor(options: Options) {
    this.options = options;
    this.sandbox = options.sandbox;
    const session = new RoundSession(this.sandbox.fresh(), {
      saved: options.saved,
      sceneOf: ({ drawing, isStill }) => sceneOf(drawing, isStill),
    });
    const manual = programManual(() => this.keys.value);
    this.driver = new GameDriver(session, manual, BLANK_SCENE.status, {
      onFrame: (frame) => this.watch(frame),
      onLost: (error) => this.recover(error),
    });
    this.driver.mode.value = 'waiting';
    this.driver.mode.subscribe(() => void this.followWithTrail());
  }

  /** Starts the next worker. `sample` must be our own code: that worker will be handed a reader's. */
  warmUp(sample?: Program): void {
    this.sandbox.warmUp(sample);
  }

  /** Plays code on a fresh worker: from the start, or from the moment on show if that is wanted. */
  run(code: CompiledProgram, keepsPlace: KeepsPlace, worker?: Connection): Promise<void> {
    const { driver } = this;
    return driver.handOver(() => {
      const { session } = driver;
      const isRewound = session.replaying || !!this.stop.value;
      const stays = keepsPlace === 'if-rewound' ? isRewound : keepsPlace === 'always';
      // Set before the first frame comes, so that its sounds are heard.
      driver.mode.value = 'playing';
      session.seed = nextSeed(Math.random);
      return this.takeOver(code, stays && !!session.shown);
    }, worker ?? this.sandbox.fresh());
  }

  /** Shows the first frame of our own code, from the session's seed, and waits for the player. */
  open(code: CompiledProgram): Promise<void> {
    const { driver } = this;
    const isUsed = !!this.code.value;
    return driver.handOver(
      () => {
        if (isUsed) driver.mode.value = 'waiting';
        return this.takeOver(code, false);
      },
      isUsed ? this.sandbox.fresh() : undefined,
    );
  }

  /** Shows the same moment under slightly different code. */
  redrawWith(code: CompiledProgram): Promise<void> {
    this.driver.pause();
    return this.driver.handOver(() => this.takeOver(code, !!this.driver.session.shown));
  }

  /** Leaves the stage empty. */
  clear(): Promise<void> {
    this.driver.pause();
    return this.driver.handOver(async () => {
      await this.takeOver(undefined, false);
      this.frame.value = undefined;
      return { scene: { ...BLANK_SCENE }, sounds: [], printed: NOTHING_PRINTED };
    });
  }

  private takeOver(
    code: CompiledProgram | undefined,
    stays: boolean,
  ): Promise<RoundFrame | undefined> {
    const { session } = this.driver;
    batch(() => {
      this.code.value = code;
      this.stop.value = this.remark.value = undefined;
      this.printed.value = NOTHING_PRINTED;
      this.keys.value = code?.keys ?? [];
      this.hasSounded.value = this.unreachable.value = false;
    });
    session.use(code?.program);
    return stays ? session.redraw() : session.open();
  }

  private watch({ printed, sounds, saved, tooSlow, failure }: RoundFrame): void {
    const { shown } = this.driver.session;
    const newKeys = shown?.keys.filter((key) => !this.keys.value.includes(key)) ?? [];
    if (typeof saved === 'object') this.options.onSave(saved);
    batch(() => {
      this.frame.value = shown;
      this.printed.value = withNewest(this.printed.value, printed);
      // A fault stays on show while the reader looks back in time, and goes when they play on.
      this.stop.value = failure ?? this.driver.failure.value;
      if (newKeys.length > 0) this.keys.value = [...this.keys.value, ...newKeys];
      if (sounds.length > 0) this.hasSounded.value = true;
      if (shown?.at === 0) this.remark.value = undefined;
      if (tooSlow ?? saved === 'not-kept') this.remark.value = tooSlow ?? 'not-kept';
    });
    void this.followWithTrail();
  }

  /** While the game is rewound, shows where things go next. Only the newest frame's is fetched. */
  private async followWithTrail(): Promise<void> {
    const { mode, session } = this.driver;
    const frame = session.shown;
    if (!frame || mode.peek() === 'playing' || !session.replaying) {
      this.trail.value = undefined;
      return;
    }
    if (this.isFetchingTrail) return;
    this.isFetchingTrail = true;
    // A lost worker is reported by the driver, at its next request.
    const reply = await session.lookAside('trail', frame.at).catch(() => undefined);
    this.isFetchingTrail = false;
    if (frame !== session.shown || mode.peek() === 'playing') return this.followWithTrail();
    this.trail.value = reply?.kind === 'trail' ? reply.drawing : undefined;
  }

  /** The worker has been ended. The log is on the page, so a new one can go on. */
  private recover(error: WorkerLost): void {
    if (isStuck(error)) this.stop.value = { fault: error.fault };
    else this.unreachable.value = true;
    this.driver.session.worker = this.sandbox.fresh();
  }

  dispose(): void {
    this.driver.dispose();
    this.sandbox.dispose();
  }
}
