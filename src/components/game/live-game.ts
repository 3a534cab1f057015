import { batch, signal } from '@preact/signals';
import type { GameEvent, Manual } from '#games/engine/game.ts';
import type { Status } from '#games/engine/scene.ts';
import { GameSession, type Frame } from '#runner/host/game-session.ts';
import { loadCompiler } from '#runner/host/load-compiler.ts';
import { loadExplainer } from '#runner/host/load-explainer.ts';
import type { Sandbox } from '#runner/host/sandbox.ts';
import type { Fault, Problem } from '#runner/protocol/fault.ts';
import { isStuck, type Connection, type RuleFailure } from '#runner/protocol/messages.ts';
import { NOTHING_PRINTED, withNewest } from '#runner/protocol/printed.ts';
import type { Program, Task } from '#runner/protocol/program.ts';
import { GameDriver } from './driver.ts';

/** Code as the reader wrote it. */
export interface ReaderCode {
  source: string;
  task: Task;
}

export interface CompiledCode extends ReaderCode {
  program: Program;
}

export interface Trouble {
  problem: Problem;
  /** The code at fault. Missing when there are several pieces and nothing shows which. */
  code?: ReaderCode;
}

/** What a page shows about the code in its game. The build renders one with no game behind it. */
export class LiveGameDisplay {
  /** The reader's code that the game's worker holds. */
  readonly loaded = signal<CompiledCode[]>([]);
  /** Whether that code is in charge, or the finished rules. */
  readonly mine = signal(false);
  readonly trouble = signal<Trouble | undefined>(undefined);
  readonly printed = signal(NOTHING_PRINTED);
  /** Whether something that the game needs could not be loaded. */
  readonly unreachable = signal(false);

  /** `code` is in charge from the start. */
  constructor(code: CompiledCode[] = []) {
    this.loaded.value = code;
    this.mine.value = code.length > 0;
  }
}

interface Options {
  sandbox: Sandbox;
  seed: number;
  manual: Manual;
  status: Status;
  /** Code that is in charge from the start. */
  code?: CompiledCode[];
  /** What follows when the watchdog ends the reader's code. */
  ifStuck: 'use-finished-rules' | 'wait-for-restart';
  /** Events to play as soon as a game opens. */
  opening?(): GameEvent[];
  onFrame?(frame: Frame): void;
}

function load(worker: Connection, code: CompiledCode[]): Promise<{ failure?: RuleFailure }> {
  const programs = code.map(({ program }) => program);
  return worker.ask('load', programs);
}

/** A game that runs on the reader's code: it loads that code, explains its faults, and outlives it. */
export class LiveGame extends LiveGameDisplay {
  readonly driver: GameDriver<Frame, GameSession>;
  private readonly options: Options;
  /** Whether it is the game's own worker that could not be reached. */
  private isCutOff = false;

  constructor(options: Options) {
    super(options.code);
    this.options = options;
    const session = new GameSession(options.sandbox.fresh(), options.seed);
    this.driver = new GameDriver(session, options.manual, options.status, {
      opening: options.opening,
      onFrame: (frame) => this.watch(frame),
      onLost: (error) => this.recover(error),
    });
  }

  async start(): Promise<void> {
    const { session } = this.driver;
    session.mine = this.mine.value;
    await Promise.all([load(session.worker, this.loaded.value), this.driver.open()]);
  }

  /**
   * Loads code into a worker, and gives the way to put it in charge there. That waits for no frame.
   * If the code will not load, the game goes on as it was.
   */
  loadOn(worker: Connection, code: CompiledCode[]): () => Promise<void> {
    const loading = load(worker, code).catch(() => undefined);
    return async () => {
      const [answer] = await Promise.all([loading, this.driver.caughtUp()]);
      if (answer && !answer.failure) void this.handOver(worker, code);
    };
  }

  /** Compiles code and puts it in charge. If that cannot be done, it says why and gives false. */
  async run(code: ReaderCode[]): Promise<boolean> {
    const prepared = await this.prepare(code);
    if (prepared) await this.handOver(prepared.worker, prepared.compiled);
    return !!prepared;
  }

  /** Like `run`, but leaves the game alone, and gives the code once it is known to load. */
  async tryOut(code: ReaderCode[]): Promise<CompiledCode[] | undefined> {
    const prepared = await this.prepare(code);
    prepared?.worker.close();
    return prepared?.compiled;
  }

  /** Switches between the loaded code and the finished rules. */
  choose(mine: boolean): Promise<void> {
    this.mine.value = mine;
    this.trouble.value = undefined;
    return this.putInCharge(mine);
  }

  /** Unless `source` is what the game holds, it goes back to the code that it opened on. */
  async dropOtherThan(source: string): Promise<void> {
    this.dropTroubleOtherThan(source);
    const { code = [], sandbox } = this.options;
    const held = this.loaded.value[0]?.source;
    if (held === source || held === code[0]?.source) return;
    await this.orExplain(async () => {
      const worker = sandbox.fresh();
      await load(worker, code);
      await this.handOver(worker, code, code.length > 0);
    });
  }

  /** If the code at fault is still in charge, playing on brings its trouble back. */
  dropTroubleOtherThan(source: string): void {
    if (this.trouble.value?.code?.source !== source) this.trouble.value = undefined;
  }

  /** Does work in the sandbox. If that gets stuck or cannot be reached, it says so. */
  async orExplain<Value>(
    work: () => Promise<Value>,
    code: ReaderCode[] = this.loaded.value,
  ): Promise<Value | undefined> {
    try {
      return await work();
    } catch (error) {
      if (isStuck(error)) await this.explain(error, code);
      else this.unreachable.value = true;
      return undefined;
    }
  }

  dispose(): void {
    this.driver.dispose();
  }

  private prepare(
    code: ReaderCode[],
  ): Promise<{ worker: Connection; compiled: CompiledCode[] } | undefined> {
    return this.orExplain(async () => {
      const { compileOrExplain } = await loadCompiler();
      const compiled: CompiledCode[] = [];
      for (const { source, task } of code) {
        const result = await compileOrExplain(source, task);
        if (!result.ok) {
          this.trouble.value = { problem: result.problem, code: { source, task } };
          return undefined;
        }
        compiled.push({ source, task, program: result.program });
      }
      const worker = this.options.sandbox.fresh();
      const { failure } = await load(worker, compiled);
      if (!failure) return { worker, compiled };
      worker.close();
      await this.explain(failure, code);
      return undefined;
    }, code);
  }

  private handOver(worker: Connection, code: CompiledCode[], mine = true): Promise<void> {
    batch(() => {
      this.loaded.value = code;
      this.mine.value = mine;
      this.trouble.value = undefined;
      this.printed.value = NOTHING_PRINTED;
      this.unreachable.value = false;
    });
    return this.putInCharge(mine, worker);
  }

  private putInCharge(mine: boolean, worker?: Connection): Promise<void> {
    const { session } = this.driver;
    return this.driver.handOver(() => {
      session.mine = mine;
      return session.takeOver(this.options.opening?.());
    }, worker);
  }

  private watch(frame: Frame): void {
    if (this.isCutOff) this.unreachable.value = this.isCutOff = false;
    this.options.onFrame?.(frame);
    this.printed.value = withNewest(this.printed.value, frame.printed);
    if (frame.failure) void this.explain(frame.failure, this.loaded.value);
  }

  private async explain(
    { fault, rule }: { fault: Fault; rule?: string },
    among: ReaderCode[],
  ): Promise<void> {
    const code = among.length === 1 ? among[0] : among.find(({ task }) => task.name === rule);
    const { source, task } = code ?? { source: '', task: { name: rule ?? '', given: [] } };
    try {
      const { explainFault } = await loadExplainer();
      this.trouble.value = { problem: explainFault(fault, source, task), code };
    } catch {
      this.unreachable.value = true;
    }
  }

  /** The game's worker has been ended. The timeline is on the page, so a new one can go on. */
  private recover(error: unknown): void {
    const code = this.loaded.value;
    if (code.length === 0 || !isStuck(error)) {
      this.unreachable.value = this.isCutOff = true;
      return;
    }
    if (this.mine.value) void this.explain(error, code);
    const worker = this.options.sandbox.fresh();
    if (this.options.ifStuck === 'wait-for-restart') {
      this.driver.session.worker = worker;
      void this.orExplain(() => load(worker, code));
    } else {
      this.loaded.value = [];
      this.mine.value = false;
      void this.putInCharge(false, worker);
    }
  }
}
