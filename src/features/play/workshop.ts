import { signal } from '@preact/signals';
import { LiveGame, LiveGameDisplay } from '#components/game/live-game.ts';
import { nextSeed } from '#games/engine/random.ts';
import type { Timeline } from '#games/engine/timeline.ts';
import type { Frame } from '#runner/host/game-session.ts';
import type { Sandbox } from '#runner/host/sandbox.ts';
import { NOTHING_PRINTED } from '#runner/protocol/printed.ts';
import { readRecord } from '#storage/exercise-record.ts';
import { openExerciseWork } from '#storage/exercise-work.ts';
import { readGameMemory, writeGameMemory } from '#storage/game-memory.ts';
import { readOwnRules, writeOwnRule } from '#storage/own-rules.ts';
import type { PlayData, RuleInfo } from './play-data.ts';

/** The version of a rule that "my code" stands for. */
interface RuleVersion extends RuleInfo {
  owner: 'finished' | 'passed' | 'changed';
  source: string;
}

/** What the play page shows. The build renders one of these too, with no game behind it. */
export class WorkshopDisplay {
  readonly data: PlayData;
  readonly game = new LiveGameDisplay();
  readonly versions = signal<RuleVersion[]>([]);
  /** The name of the rule in the editor. */
  readonly open = signal<string | undefined>(undefined);
  /** Whether the open rule has just been put to work. */
  readonly applied = signal(false);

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
  override readonly game: LiveGame;
  private memory: string | undefined;
  /** A game that freely changed rules have had a hand in sets no records. */
  private changedGame: Timeline | undefined;
  /** The code of each freely changed rule that has been run. */
  private readonly changedSources = new Set<string>();

  constructor(data: PlayData, sandbox: Sandbox) {
    super(data);
    this.memory = readGameMemory(data.course);
    this.readVersions();
    this.game = new LiveGame({
      sandbox,
      seed: nextSeed(Math.random),
      manual: data.manual,
      status: data.status,
      ifStuck: 'use-finished-rules',
      opening: () => (this.memory ? [{ type: 'recall', memory: this.memory }] : []),
      onFrame: (frame) => this.remember(frame),
    });
  }

  readVersions(): void {
    const changed = readOwnRules(this.data.course);
    this.versions.value = this.data.rules.map((rule): RuleVersion => {
      const own = changed[rule.task.name];
      if (own !== undefined) return { ...rule, owner: 'changed', source: own };
      const { passedCode } = readRecord(rule.exerciseId);
      return {
        ...rule,
        owner: passedCode ? 'passed' : 'finished',
        source: passedCode ?? rule.solution,
      };
    });
  }

  private remember({ memory }: Frame): void {
    const { timeline, mine, replaying } = this.game.driver.session;
    const isChanged = this.game.loaded.value.some(({ source }) => this.changedSources.has(source));
    if (mine && isChanged) this.changedGame = timeline;
    const counts = timeline !== this.changedGame && !replaying;
    if (memory !== undefined && memory !== this.memory && counts) {
      writeGameMemory(this.data.course, (this.memory = memory));
    }
  }

  /** Undefined drops the change. It is saved at once, and runs only when asked. */
  change(rule: string, source: string | undefined): void {
    const version = this.versions.value.find(({ task }) => task.name === rule);
    if (version && source === undefined) {
      // Dropped code can still be found in the history of the rule's exercise.
      const work = openExerciseWork(version.exerciseId);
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

  /** Puts the reader's rules in charge, or the finished ones. False if that could not be done. */
  async use(mine: boolean): Promise<boolean> {
    this.game.printed.value = NOTHING_PRINTED;
    this.applied.value = false;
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
    this.applied.value = true;
    return true;
  }
}
