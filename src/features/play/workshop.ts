import { computed, signal } from '@preact/signals';
import { LiveGame, LiveGameDisplay, type ReaderCode } from '#components/game/live-game.ts';
import { nextSeed } from '#games/engine/random.ts';
import type { Sandbox } from '#runner/host/sandbox.ts';
import { NOTHING_PRINTED } from '#runner/protocol/printed.ts';
import type { Trace } from '#runner/protocol/trace.ts';
import { readRecord } from '#storage/exercise-record.ts';
import { openExerciseWork } from '#storage/exercise-work.ts';
import {
  playsOnOwnRules,
  readOwnRules,
  rememberPlaysOnOwnRules,
  writeOwnRule,
} from '#storage/own-rules.ts';
import { Autosave } from './autosave.ts';
import type { PlayData, RuleInfo } from './play-data.ts';

/** The version of a rule that "my code" stands for. */
interface RuleVersion extends RuleInfo {
  owner: 'finished' | 'passed' | 'changed';
  source: string;
}

/** A rule as it is without any change made on this page. */
function checkedVersion(rule: RuleInfo): RuleVersion {
  const { passedCode } = readRecord(rule.exerciseId);
  return {
    ...rule,
    owner: passedCode ? 'passed' : 'finished',
    source: passedCode ?? rule.solution,
  };
}

/** What the play page shows. The build renders one of these too, with no game behind it. */
export class WorkshopDisplay {
  readonly data: PlayData;
  readonly game = new LiveGameDisplay();
  readonly versions = signal<RuleVersion[]>([]);
  /** The name of the rule in the editor. */
  readonly open = signal<string | undefined>(undefined);
  /** Whether the problem on show is a call that can be stepped through. */
  readonly canStep = computed(() => false);
  readonly stepping = signal<{ trace: Trace; source: string } | undefined>(undefined);
  /** Set when the file just saved is known to stop, with the rule at fault if that is known too. */
  readonly savedFault = signal<{ rule?: string } | undefined>(undefined);
  /** The code of each freely changed rule that has been run. */
  protected readonly changedSources = new Set<string>();

  constructor(data: PlayData) {
    this.data = data;
    this.versions.value = data.rules.map((rule) => ({
      ...rule,
      owner: 'finished',
      source: rule.solution,
    }));
  }

  get ownVersions(): RuleVersion[] {
    return this.versions.value.filter(({ owner }) => owner !== 'finished');
  }

  private get inCharge(): ReaderCode[] {
    return this.game.mine.value ? this.game.loaded.value : [];
  }

  /** Whether a piece of code is still what the editor shows for its rule. */
  isCurrent(code: ReaderCode): boolean {
    return this.versions.value.some(
      ({ task, source }) => task.name === code.task.name && source === code.source,
    );
  }

  /** Whose code is running the game. */
  get running(): 'finished' | 'mine' | 'earlier' {
    const { inCharge, ownVersions } = this;
    if (inCharge.length === 0) return 'finished';
    const isAll = inCharge.length === ownVersions.length;
    return isAll && inCharge.every((code) => this.isCurrent(code)) ? 'mine' : 'earlier';
  }

  /** Such a rule can hand out any score, so its game is not saved. */
  get hasChangedRuleInPlay(): boolean {
    return this.inCharge.some(({ source }) => this.changedSources.has(source));
  }
}

/** The finished game, run on whichever of its rules the reader has written or changed. */
export class Workshop extends WorkshopDisplay {
  override readonly game: LiveGame;
  override readonly canStep = computed(() => !!this.failedCode);
  private readonly autosave: Autosave;

  constructor(data: PlayData, sandbox: Sandbox) {
    super(data);
    this.readVersions();
    this.game = new LiveGame({
      sandbox,
      seed: nextSeed(Math.random),
      manual: data.manual,
      status: data.status,
      ifStuck: 'use-finished-rules',
      opening: () => this.autosave.opening(),
      onFrame: (frame) => this.autosave.onFrame(frame),
    });
    this.autosave = new Autosave(data, this.game.driver, () => !this.hasChangedRuleInPlay);
  }

  /** Opens the game, on the reader's code if they left it so. */
  async start(): Promise<void> {
    const { game, data } = this;
    const wasOn = playsOnOwnRules(data.course) && this.ownVersions.length > 0;
    await game.orExplain(() => game.start());
    if (wasOn && (await this.use(true))) await game.driver.open();
    game.mine.subscribe((mine) => rememberPlaysOnOwnRules(data.course, mine));
  }

  private readVersions(): void {
    const changed = readOwnRules(this.data.course);
    this.versions.value = this.data.rules.map((rule): RuleVersion => {
      const own = changed[rule.task.name];
      return own === undefined ? checkedVersion(rule) : { ...rule, owner: 'changed', source: own };
    });
  }

  /** Another tab may have played on, passed or changed a rule, or made way for the next pupil. */
  followStorage(): void {
    const before = this.ownVersions;
    this.readVersions();
    this.autosave.follow();
    if (before.every((code) => this.isCurrent(code))) return;
    this.forgetOutcome();
    if (this.ownVersions.length === 0) void this.use(false);
  }

  /** Undefined drops the change. It is saved at once, and runs only when asked. */
  change(rule: string, source: string | undefined): void {
    const version = this.versions.value.find(({ task }) => task.name === rule);
    if (!version) return;
    if (source === undefined) {
      // Dropped code can still be found in the history of the rule's exercise.
      const work = openExerciseWork(version.exerciseId);
      work.keepSpare(version.source);
      work.close();
    }
    const isChange = source !== checkedVersion(version).source;
    writeOwnRule(this.data.course, rule, isChange ? source : undefined);
    this.readVersions();
    this.forgetOutcome();
  }

  /** A problem that names its code stays, and is marked once that code has gone. */
  private forgetOutcome(): void {
    this.stepping.value = undefined;
    this.savedFault.value = undefined;
    if (!this.game.trouble.value?.code) this.game.trouble.value = undefined;
  }

  /** Puts the reader's rules in charge, or the finished ones. False if that could not be done. */
  async use(mine: boolean): Promise<boolean> {
    this.game.printed.value = NOTHING_PRINTED;
    this.stepping.value = undefined;
    if (!mine) {
      await this.game.choose(false);
      return true;
    }
    const versions = this.ownVersions;
    for (const { owner, source } of versions) {
      if (owner === 'changed') this.changedSources.add(source);
      else this.changedSources.delete(source);
    }
    if (!(await this.game.run(versions))) return false;
    const edited = versions.find(({ task }) => task.name === this.open.value);
    if (edited?.actsAtStart) await this.game.driver.open();
    return true;
  }

  /** The code whose call has stopped the game, while its problem is the one on show. */
  private get failedCode(): ReaderCode | undefined {
    const { driver, loaded, trouble } = this.game;
    const [failure, code] = [driver.failure.value, trouble.value?.code];
    const hasFailed = code?.task.name === failure?.rule && !!failure?.call;
    return loaded.value.find(({ source }) => hasFailed && source === code?.source);
  }

  async stepThroughFailure(): Promise<void> {
    const { driver } = this.game;
    const [code, target] = [this.failedCode, driver.failure.value?.target];
    if (!code || !target) return;
    await this.game.orExplain(async () => {
      const { compileTraced } = await import('#runner/compiler/trace/compile-traced.ts');
      const compiled = compileTraced(code.source, code.task);
      if (!compiled.ok) return;
      const { program } = compiled;
      const { trace } = await driver.session.worker.ask('trace', { program, target });
      this.stepping.value = trace && { trace, source: code.source };
    });
  }
}
