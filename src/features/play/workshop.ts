import { batch, signal } from '@preact/signals';
import { GameDriver } from '#components/game/driver.ts';
import type { GameEvent } from '#games/engine/game.ts';
import { nextSeed } from '#games/engine/random.ts';
import type { Timeline } from '#games/engine/timeline.ts';
import { GameSession, type Frame } from '#runner/host/game-session.ts';
import { loadCompiler } from '#runner/host/load-compiler.ts';
import { loadExplainer } from '#runner/host/load-explainer.ts';
import type { Sandbox } from '#runner/host/sandbox.ts';
import type { Fault, Problem } from '#runner/protocol/fault.ts';
import { isStuck, type Connection } from '#runner/protocol/messages.ts';
import { NOTHING_PRINTED, withNewest } from '#runner/protocol/printed.ts';
import type { Program } from '#runner/protocol/program.ts';
import { readRecord } from '#storage/exercise-record.ts';
import { openExerciseWork } from '#storage/exercise-work.ts';
import { readGameMemory, writeGameMemory } from '#storage/game-memory.ts';
import { readOwnRules, writeOwnRule } from '#storage/own-rules.ts';
import type { PlayData, RuleInfo } from './play-data.ts';

export interface RuleVersion extends RuleInfo {
  owner: 'finished' | 'passed' | 'changed';
  source: string;
}

/** What the play page shows. The build renders one of these too, with no game behind it. */
export class WorkshopDisplay {
  readonly data: PlayData;
  readonly versions = signal<RuleVersion[]>([]);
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
    this.versions.value = data.rules.map((rule) => ({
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
  private running: RuleVersion[] = [];

  constructor(data: PlayData, sandbox: Sandbox) {
    super(data);
    this.sandbox = sandbox;
    this.memory = readGameMemory(data.course);
    this.readVersions();
    const session = new GameSession(sandbox.fresh(), nextSeed(Math.random));
    this.driver = new GameDriver(session, data.manual, data.status, {
      opening: () => this.opening(),
      onFrame: (frame) => this.watch(frame),
      onLost: () => this.recover(),
    });
  }

  readVersions(): void {
    const changed = readOwnRules(this.data.course);
    this.versions.value = this.data.rules.map((rule): RuleVersion => {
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

  private async explain(fault: Fault, rule?: string, versions = this.running): Promise<void> {
    const version =
      versions.find(({ task }) => task.name === rule) ?? versions[0] ?? this.versions.value[0];
    const problem = (await loadExplainer()).explainFault(fault, version.source, version.task);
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
    const version = this.versions.value.find(({ task }) => task.name === rule);
    if (version && source === undefined) {
      // Dropped code can still be found in the history of the rule's lesson.
      const work = openExerciseWork(version.lessonId);
      work.keepSpare(version.source);
      work.close();
    }
    writeOwnRule(this.data.course, rule, source);
    this.applied.value = false;
    this.readVersions();
  }

  get ownVersions(): RuleVersion[] {
    return this.versions.value.filter(({ owner }) => owner !== 'finished');
  }

  /** The reader's rules in a new worker; or undefined, after saying which one would not load. */
  async load(
    versions: RuleVersion[],
  ): Promise<{ worker: Connection; programs: Program[] } | undefined> {
    const { compile } = await loadCompiler();
    const programs: Program[] = [];
    for (const { source, task } of versions) {
      const compiled = compile(source, task);
      this.trouble.value = compiled.ok ? undefined : { rule: task.name, problem: compiled.problem };
      if (!compiled.ok) return undefined;
      programs.push(compiled.program);
    }
    const worker = this.sandbox.fresh();
    const { failure } = await worker.ask('load', programs);
    if (!failure) return { worker, programs };
    worker.close();
    await this.explain(failure.fault, failure.rule, versions);
    return undefined;
  }

  private async loadMine(): Promise<boolean> {
    const versions = this.ownVersions;
    const loaded = await this.load(versions);
    if (!loaded) return false;
    this.running = versions;
    this.mine.value = true;
    await this.driver.handOver(true, loaded.worker);
    const edited = versions.find(({ task }) => task.name === this.open.value);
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
