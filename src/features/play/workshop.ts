import { batch, signal } from '@preact/signals';
import { GameDriver } from '#components/game/driver.ts';
import type { GameEvent } from '#games/engine/game.ts';
import { nextSeed } from '#games/engine/random.ts';
import type { Timeline } from '#games/engine/timeline.ts';
import { GameSession, type Frame } from '#runner/host/game-session.ts';
import { loadLanguage } from '#runner/host/load-compiler.ts';
import { loadExplainer } from '#runner/host/load-explainer.ts';
import type { Sandbox } from '#runner/host/sandbox.ts';
import type { Fault, Problem } from '#runner/protocol/fault.ts';
import { isStuck, type Connection } from '#runner/protocol/messages.ts';
import { NOTHING_PRINTED, withNewest } from '#runner/protocol/printed.ts';
import type { Program } from '#runner/protocol/program.ts';
import { readRecord } from '#storage/exercise-record.ts';
import { openLessonWork } from '#storage/exercise-work.ts';
import { readGameMemory, writeGameMemory } from '#storage/game-memory.ts';
import { readOwnRules, writeOwnRule } from '#storage/own-rules.ts';
import type { PlayData, RuleInfo } from './play-data.ts';

export interface Part extends RuleInfo {
  owner: 'finished' | 'passed' | 'changed';
  source: string;
}

/** What the play page shows. The build renders one of these too, with no game behind it. */
export class WorkshopDisplay {
  readonly data: PlayData;
  readonly parts = signal<Part[]>([]);
  readonly mine = signal(false);
  /** The name of the rule in the editor. */
  readonly open = signal<string | undefined>(undefined);
  /** Whether the open rule has just been put to work. */
  readonly applied = signal(false);
  readonly trouble = signal<{ rule?: string; problem: Problem } | undefined>(undefined);
  readonly unreachable = signal(false);
  readonly printed = signal(NOTHING_PRINTED);

  constructor(data: PlayData) {
    this.data = data;
    this.parts.value = data.rules.map((rule) => ({
      ...rule,
      owner: 'finished',
      source: rule.solution,
    }));
  }
}

/** The finished game, run on whichever of its rules the reader has written or changed. */
export class Workshop extends WorkshopDisplay {
  readonly driver: GameDriver;
  private readonly sandbox: Sandbox;
  private memory: string | undefined;
  /** A game that freely changed rules have had a hand in sets no records. */
  private changedGame: Timeline | undefined;
  private running: Part[] = [];

  constructor(data: PlayData, sandbox: Sandbox) {
    super(data);
    this.sandbox = sandbox;
    this.memory = readGameMemory(data.course);
    this.readParts();
    const session = new GameSession(sandbox.fresh(), nextSeed(Math.random));
    this.driver = new GameDriver(session, data.manual, data.status, {
      opening: () => this.opening(),
      onFrame: (frame) => this.watch(frame),
      onLost: () => this.recover(),
    });
  }

  readParts(): void {
    const changed = readOwnRules(this.data.course);
    this.parts.value = this.data.rules.map((rule): Part => {
      const own = changed[rule.task.name];
      if (own !== undefined) return { ...rule, owner: 'changed', source: own };
      const { passedCode } = readRecord(rule.lessonId);
      return {
        ...rule,
        owner: passedCode ? 'passed' : 'finished',
        source: passedCode ?? rule.solution,
      };
    });
  }

  private opening(): GameEvent[] {
    return this.memory ? [{ type: 'recall', memory: this.memory }] : [];
  }

  private watch({ memory, printed, failure }: Frame): void {
    const { timeline, mine, replaying } = this.driver.session;
    if (mine && this.running.some(({ owner }) => owner === 'changed')) this.changedGame = timeline;
    const counts = timeline !== this.changedGame && !replaying;
    if (memory !== undefined && memory !== this.memory && counts) {
      writeGameMemory(this.data.course, (this.memory = memory));
    }
    this.printed.value = withNewest(this.printed.value, printed);
    if (failure) void this.explain(failure.fault, failure.rule);
  }

  private async explain(fault: Fault, rule?: string, parts = this.running): Promise<void> {
    const part = parts.find(({ task }) => task.name === rule) ?? parts[0] ?? this.parts.value[0];
    const problem = (await loadExplainer()).explainFault(fault, part.source, part.task);
    this.trouble.value = { rule, problem };
  }

  private recover(): void {
    this.unreachable.value = !this.mine.value;
    if (!this.mine.value) return;
    void this.explain({ kind: 'stuck' });
    this.mine.value = false;
    void this.driver.handOver(false, this.sandbox.fresh());
  }

  /** Undefined drops the change. It is saved at once, and runs only when asked. */
  change(rule: string, source: string | undefined): void {
    const part = this.parts.value.find(({ task }) => task.name === rule);
    if (part && source === undefined) {
      // Dropped code can still be found in the history of the rule's lesson.
      const work = openLessonWork(part.lessonId);
      work.keepSpare(part.source);
      work.close();
    }
    writeOwnRule(this.data.course, rule, source);
    this.applied.value = false;
    this.readParts();
  }

  get ownParts(): Part[] {
    return this.parts.value.filter(({ owner }) => owner !== 'finished');
  }

  /** The reader's rules in a new worker; or undefined, after saying which one would not load. */
  async load(parts: Part[]): Promise<{ worker: Connection; programs: Program[] } | undefined> {
    const { compile } = await loadLanguage();
    const programs: Program[] = [];
    for (const { source, task } of parts) {
      const compiled = compile(source, task);
      this.trouble.value = compiled.ok ? undefined : { rule: task.name, problem: compiled.problem };
      if (!compiled.ok) return undefined;
      programs.push(compiled.program);
    }
    const worker = this.sandbox.fresh();
    const { failure } = await worker.ask('load', programs);
    if (!failure) return { worker, programs };
    worker.close();
    await this.explain(failure.fault, failure.rule, parts);
    return undefined;
  }

  private async loadMine(): Promise<boolean> {
    const parts = this.ownParts;
    const loaded = await this.load(parts);
    if (!loaded) return false;
    this.running = parts;
    this.mine.value = true;
    await this.driver.handOver(true, loaded.worker);
    const edited = parts.find(({ task }) => task.name === this.open.value);
    if (edited?.actsAtStart) await this.driver.open();
    return true;
  }

  /** Puts the reader's rules in charge, or the finished ones. False if that could not be done. */
  async use(mine: boolean): Promise<boolean> {
    batch(() => {
      this.trouble.value = undefined;
      this.printed.value = NOTHING_PRINTED;
      this.applied.value = false;
    });
    try {
      if (mine) return (this.applied.value = await this.loadMine());
      this.mine.value = false;
      await this.driver.handOver(false);
      return true;
    } catch (error) {
      if (isStuck(error)) await this.explain({ kind: 'stuck' });
      else this.unreachable.value = true;
      return false;
    }
  }
}
