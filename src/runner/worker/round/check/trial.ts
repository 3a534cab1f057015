import { seen, type Drawn, type Play, type Seen, type Start } from '#authoring/program.ts';
import { copyValue } from '#common/values.ts';
import type { Picture } from '#games/engine/scene.ts';
import { shapesOf, textsOf, type Drawing, type KitShape } from '#kit/drawing.ts';
import type { Program } from '../../../protocol/program.ts';
import type { ProgramFault, RoundInput } from '../../../protocol/round.ts';
import { heartbeat } from '../../heartbeat.ts';
import { Meter } from '../../meter.ts';
import { Copy } from '../copy.ts';
import { pictureOf } from '../picture.ts';
import { trailOf } from '../trail.ts';
import { colourAt, drawnIn } from './drawn.ts';

/** For all of one copy's frames. */
const MOST_STEPS = 30_000_000;
const TRAIL_MARKS = 10;

/** Ends a check early. */
export class Ended {
  readonly by: { fault: ProgramFault } | { seen: Seen };

  constructor(by: Ended['by']) {
    this.by = by;
  }
}

const TOO_SLOW = seen(
  'too-slow',
  'The program takes so many steps in each frame that the checks gave up.',
  '程序每一帧要执行的步数太多，检查只好中止。',
);

function noVariable(name: string): Ended {
  const [en, zh] = [
    `The checks need a variable called \`${name}\`, declared with its value outside any function. There is none with exactly that name.`,
    `检查要用到变量 \`${name}\`，它要在函数外面声明，并且赋好值。现在没有这个名字的变量。`,
  ];
  return new Ended({ seen: seen('no-variable', en, zh) });
}

function noFunction(name: string): Ended {
  const [en, zh] = [
    `The checks call a function called \`${name}\`. There is none with exactly that name outside the other functions.`,
    `检查要调用函数 \`${name}\`。程序的最外层还没有这个名字的函数。`,
  ];
  return new Ended({ seen: seen('no-function', en, zh) });
}

/** One copy of a program, in a check's hands. */
export class Trial implements Play {
  readonly copy: Copy;
  readonly set: Record<string, unknown>;
  private readonly meter = new Meter();
  private inputs: RoundInput[] = [];
  private trail: Drawing[] = [];
  private shown: KitShape[] | undefined;
  private steps = 0;
  private noteCount = 0;

  constructor(program: Program, { set = {}, saved = {}, seed = 1 }: Start) {
    const asJson = Object.entries(saved).map(([name, value]) => [name, JSON.stringify(value)]);
    const round = { seed, startedAt: 0, saved: Object.fromEntries(asJson) };
    this.copy = new Copy(program, round, this.meter, set);
    this.set = set;
  }

  /** Runs the top level, and the first frame. */
  begin(): this {
    this.wait(1);
    const missing = Object.keys(this.set).find((name) => !this.copy.declared.has(name));
    if (missing) throw noVariable(missing);
    return this;
  }

  private get drawing(): Drawing {
    return this.copy.world.pad.toDrawing();
  }

  private afterRunning(): void {
    const { fault } = this.copy;
    heartbeat();
    this.shown = undefined;
    this.steps += this.meter.steps;
    if (fault) throw new Ended({ fault });
    if (this.steps > MOST_STEPS) throw new Ended({ seen: TOO_SLOW });
  }

  /** Even reading a value can run the reader's code, so it too is guarded. */
  private copyOf(get: () => unknown): unknown {
    let value: unknown;
    this.copy.attempt(() => (value = copyValue(get())));
    this.afterRunning();
    return value;
  }

  private variable(name: string): (...value: unknown[]) => unknown {
    const variable = this.copy.topLevel[name];
    if (!variable) throw noVariable(name);
    return variable;
  }

  shapes(kind?: Drawn['kind']): Drawn[] {
    return drawnIn(this.drawing).filter((shape) => !kind || shape.kind === kind);
  }

  texts(): string[] {
    return textsOf(this.drawing);
  }

  colourAt(x: number, y: number): string {
    return colourAt((this.shown ??= shapesOf(this.drawing)), { x, y });
  }

  read(name: string): unknown {
    return this.copyOf(this.variable(name));
  }

  number(name: string): number {
    const value = this.read(name);
    return typeof value === 'number' ? value : NaN;
  }

  assign(name: string, value: unknown): void {
    const variable = this.variable(name);
    try {
      variable(copyValue(value));
    } catch {
      const [en, zh] = [
        `The checks give \`${name}\` new values, so it must be declared with \`let\`.`,
        `检查要给 \`${name}\` 赋新的值，所以它要用 \`let\` 声明。`,
      ];
      throw new Ended({ seen: seen('not-let', en, zh) });
    }
  }

  call(name: string, ...args: unknown[]): unknown {
    const found = this.copy.topLevel[name]?.();
    if (typeof found !== 'function') throw noFunction(name);
    return this.copyOf(() => found(...copyValue(args)));
  }

  wait(frames: number): void {
    for (let frame = 0; frame < frames; frame++) {
      this.copy.playFrame(this.inputs);
      this.inputs = [];
      this.noteCount += this.copy.notes.length;
      this.afterRunning();
    }
  }

  watch<Look>(frames: number, look: () => Look): Look[] {
    const gap = Math.ceil(frames / TRAIL_MARKS);
    return Array.from({ length: frames }, (_, frame) => {
      if (frame % gap === 0) this.trail.push(this.drawing);
      this.wait(1);
      return look();
    });
  }

  press(...keys: string[]): void {
    for (const key of keys) {
      this.hold(key);
      this.letGo(key);
      this.wait(1);
    }
  }

  hold(key: string): void {
    this.inputs.push({ type: 'press', key });
  }

  letGo(key: string): void {
    this.inputs.push({ type: 'release', key });
  }

  notes(): number {
    return this.noteCount;
  }

  saved(name: string): unknown {
    return this.copy.world.saves.load(name);
  }

  picture(): Picture {
    return pictureOf(this.drawing, trailOf(this.drawing, this.trail));
  }
}
