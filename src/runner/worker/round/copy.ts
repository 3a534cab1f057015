import { copyValue } from '#common/values.ts';
import { TICKS_PER_SECOND } from '#games/engine/game.ts';
import { seededRandom } from '#games/engine/random.ts';
import type { Note } from '#games/engine/sound.ts';
import { HOOKS, type Hook } from '#kit/names.ts';
import type { Program } from '../../protocol/program.ts';
import type { ProgramFault, Round, RoundInput } from '../../protocol/round.ts';
import { link } from '../load.ts';
import type { Meter } from '../meter.ts';
import { Printer } from '../printer.ts';
import { Controls } from './controls.ts';
import { createKit, type World } from './kit.ts';
import { OverLimit } from './over-limit.ts';
import { Saves } from './saves.ts';
import { Sketchpad } from './sketchpad.ts';
import { Sounds } from './sounds.ts';
import { Timers } from './timers.ts';

/** A way to read each top-level name, or to set it. A program first leaves this on its meter. */
export type TopLevel = Partial<Record<string, (...value: unknown[]) => unknown>>;

/** One copy of a program, played frame by frame from the start of its round. */
export class Copy {
  readonly world: World;
  readonly printer = new Printer();
  /** The last frame begun. */
  at = -1;
  /** A copy that has a fault plays no more. */
  fault: ProgramFault | undefined;
  /** The notes that begin in the last frame. */
  notes: Note[] = [];
  /** The first value that the program itself gave each of its top-level variables. */
  readonly declared = new Map<string, unknown>();
  private readonly meter: Meter & { topLevel?: TopLevel };
  private readonly runTopLevel: () => unknown;
  /** Whether each frame starts from what the top level drew. If not, all that is drawn stays. */
  private redraws = false;

  /** The variables named in `set` begin with those values, in place of the program's own. */
  constructor(program: Program, round: Round, meter: Meter, set: Record<string, unknown> = {}) {
    const random = seededRandom(round.seed);
    const firstValue = (name: string, value: unknown): unknown => {
      this.declared.set(name, value);
      return Object.hasOwn(set, name) ? copyValue(set[name]) : value;
    };
    this.meter = Object.assign(meter, { firstValue });
    this.world = {
      pad: new Sketchpad(),
      timers: new Timers(),
      sounds: new Sounds(),
      controls: new Controls(),
      saves: new Saves(round.saved),
      random,
      now: 0,
      mustRestart: false,
    };
    const given = createKit(this.world, meter, round.startedAt);
    this.runTopLevel = () => link(program, { given, random, log: this.printer.log }, meter)();
  }

  get topLevel(): TopLevel {
    return this.meter.topLevel ?? {};
  }

  /** Whether no later frame can differ from this one. */
  get isStill(): boolean {
    const { timers, sounds, mustRestart } = this.world;
    const isIdle = timers.isIdle && sounds.isIdle && !mustRestart;
    return !this.fault && isIdle && !HOOKS.some((name) => this.hook(name));
  }

  private hook(name: Hook): ((...values: unknown[]) => void) | undefined {
    const found = this.meter.topLevel?.[name]?.();
    return typeof found === 'function' ? (found as () => void) : undefined;
  }

  /** One frame has one allowance of steps, whatever runs in it. */
  playFrame(inputs: RoundInput[]): void {
    const { world } = this;
    world.now = (++this.at * 1000) / TICKS_PER_SECOND;
    this.attempt(() => {
      if (this.at === 0 || world.mustRestart) this.begin();
      else if (this.redraws) world.pad.returnToBackdrop();
      for (const input of inputs) this.hear(input);
      world.timers.run(world.now);
      this.hook('update')?.();
      this.hook('draw')?.();
    });
    world.controls.endFrame();
    this.notes = world.sounds.take(world.now);
  }

  /** Runs some of the program under its guard, and keeps any fault. */
  attempt(action: () => void): void {
    const { meter } = this;
    meter.reset();
    try {
      action();
      meter.rethrowStop();
    } catch (error) {
      this.fault =
        error instanceof OverLimit
          ? { kind: 'limit', limit: error.limit, line: meter.line }
          : meter.faultFrom(error);
    }
  }

  /** Chance and the clock go on where they were, so a restarted game is a new one. */
  private begin(): void {
    const { world } = this;
    world.pad.reset();
    world.timers = new Timers();
    world.mustRestart = false;
    this.runTopLevel();
    this.redraws = !!(this.hook('update') ?? this.hook('draw'));
    if (this.redraws) world.pad.keepAsBackdrop();
  }

  private hear(input: RoundInput): void {
    if (!this.world.controls.take(input)) return;
    if (input.type === 'point') this.hook('onTap')?.(input.x, input.y);
    else this.hook('onKey')?.(input.key);
  }
}
