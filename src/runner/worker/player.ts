import { seededRandom, type Random } from '#games/engine/random.ts';
import type { Played, PlayRequest, RuleFailure } from '../protocol/messages.ts';
import type { Loaded, Program, Surroundings } from '../protocol/program.ts';
import { attempt, Faulted, isRight, messageOf, seededArgs } from './attempt.ts';
import type { WorkerContents } from './contents.ts';
import { setLiveRules, type Rule } from './live-rules.ts';
import { Printer } from './printer.ts';

export type Loader = (program: Program, surroundings: Surroundings) => Loaded;

function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (hash * 31 + text.charCodeAt(index)) | 0;
  return hash;
}

/** Plays a game with some rules swapped for the reader's. The page keeps the state. */
export class RulePlayer {
  private readonly contents: WorkerContents;
  private readonly printer = new Printer();
  private readonly swapped: Record<string, Rule> = {};
  /** The start, update or view under way. */
  private turn = RulePlayer.newTurn('');

  constructor(contents: WorkerContents) {
    this.contents = contents;
  }

  private static newTurn(state: string): {
    state: string;
    calls: Record<string, number>;
    wrong: boolean;
    random?: Random;
    failure?: RuleFailure;
  } {
    return { state, calls: {}, wrong: false };
  }

  /** How many calls to a rule this turn has begun. */
  callsTo(rule: string): number {
    return this.turn.calls[rule] ?? 0;
  }

  swap(program: Program, load: Loader): RuleFailure | undefined {
    const rule = program.name;
    const { given, returns } = this.contents.slots[rule];
    // Seeded from the state, so that a replay draws the same numbers.
    const random = (): number => (this.turn.random ??= seededRandom(hashOf(this.turn.state)))();
    const loaded = load(program, { given, random, log: this.printer.log });
    // The checks have already shown what loading prints.
    if (this.contents.checks) this.printer.take();
    if (loaded.fault) return { rule, call: 0, fault: loaded.fault };

    this.swapped[rule] = (...args) => {
      const call = (this.turn.calls[rule] = this.callsTo(rule) + 1);
      const outcome = attempt(loaded, returns, args);
      if (!outcome.ok) this.turn.failure ??= { rule, call, fault: outcome.fault };
      // An inner rule's failure stands even if the reader's outer rule caught it.
      if (this.turn.failure) throw new Faulted(this.turn.failure.fault);
      const value = outcome.ok ? outcome.value : undefined;
      this.turn.wrong ||= this.isWrong(value, args);
      return value;
    };
    return undefined;
  }

  private isWrong(value: unknown, args: unknown[]): boolean {
    const exercise = this.contents.checks?.exercise;
    if (!exercise) return false;
    try {
      return !isRight(exercise, value, exercise.solution(...seededArgs(args, 0)), args);
    } catch {
      // Earlier damage can hand the solution something that it was never meant for.
      return true;
    }
  }

  play({ from, events, mine, stored }: PlayRequest): Played {
    const { scenario, checks } = this.contents;
    if (!scenario) throw new Error('This exercise has no game.');
    const { game } = scenario;
    const swapped = mine ? this.swapped : {};
    const finished = checks ? { [checks.name]: checks.exercise.solution } : {};
    const rules = { ...game.rules, ...finished, ...swapped };
    const played: Omit<Played, 'printed'> = { moments: [], sounds: [], over: false };
    let text = 'state' in from ? from.state : String(from.seed);
    let state: unknown = 'state' in from ? JSON.parse(text) : undefined;

    const guarded = (work: () => void): void => {
      try {
        work();
      } catch (error) {
        const rule = Object.keys(this.turn.calls)[0] ?? Object.keys(swapped)[0] ?? '';
        const fault = { kind: 'unplayable', message: messageOf(error) } as const;
        played.failure ??= this.turn.failure ?? { rule, call: this.callsTo(rule), fault };
      }
    };
    const advance = (next: () => unknown): void => {
      this.turn = RulePlayer.newTurn(text);
      const after = next();
      text = JSON.stringify(after);
      if (state !== undefined) played.sounds.push(...(game.sounds?.(state, after) ?? []));
      state = after;
      played.moments.push({ state: text, wrong: this.turn.wrong });
    };

    setLiveRules(swapped);
    guarded(() => {
      if ('seed' in from) advance(() => game.start(seededRandom(from.seed), rules));
      for (const event of events) advance(() => game.update(state, event, rules));
    });
    guarded(() => {
      if (state === undefined) return;
      this.turn = RulePlayer.newTurn(text);
      played.over = scenario.isOver?.(state) ?? false;
      played.scene = game.view(state, rules, stored);
      played.over ||= played.scene.status.phase !== 'playing';
      played.memory = game.remember?.(state);
    });
    setLiveRules({});
    // A long scrub would otherwise play a minute of sounds at once.
    return { ...played, sounds: played.sounds.slice(-64), printed: this.printer.take() };
  }
}
