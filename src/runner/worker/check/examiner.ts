import type { Exercise, Finding, Property } from '#authoring/exercise.ts';
import { sameValue } from '#common/values.ts';
import type { Words } from '#common/words.ts';
import { seededRandom } from '#games/engine/random.ts';
import type { Fault } from '../../protocol/fault.ts';
import type { Report, Verdict } from '../../protocol/messages.ts';
import type { Printed } from '../../protocol/printed.ts';
import type { Loaded, Program } from '../../protocol/program.ts';
import { attempt, Faulted, isRight, seededArgs } from '../attempt.ts';
import type { Checks } from '../contents.ts';
import { load } from '../load.ts';
import { Printer } from '../printer.ts';
import { casePanels, givenPanels } from './panels.ts';
import { plainest, provenMistake, signIn, unnamedCases, type Trial } from './trials.ts';

const MADE_UP: Words = { en: 'More cases, made up by the computer', zh: '电脑出的更多题目' };
const ALL_OTHERS: Words = { en: 'Every other case that there is', zh: '其余所有可能的情况' };

interface Check {
  about: Words;
  /** A case has a trial, and a property a finding or a fault. A skipped check has neither. */
  trial?: Trial;
  finding?: Finding;
  faulted?: { fault: Fault; args: unknown[] };
}

function markOf({ trial, finding, faulted }: Check): Verdict['checks'][number]['mark'] {
  if (!trial && !finding && !faulted) return 'skipped';
  return trial?.right || finding?.passed ? 'passed' : 'failed';
}

/** Runs every check of an exercise on one program, and keeps the details for later questions. */
export class Examiner {
  private readonly subject: Checks;
  private readonly exercise: Exercise;
  private readonly loaded: Loaded;
  private readonly loadAgain: () => Loaded;
  private readonly printer = new Printer();
  private readonly printedOnLoading: Printed;
  private readonly trials: Trial[] = [];
  private readonly checks: Check[] = [];
  private random = seededRandom(0);
  /** One endless loop is enough: waiting for it again in every case would teach nothing. */
  private stalled = false;

  constructor(subject: Checks, program: Program, given: Record<string, unknown>) {
    const { exercise } = subject;
    this.subject = subject;
    this.exercise = exercise;
    const random = (): number => this.random();
    this.loaded = load(program, { given, random, log: this.printer.log });
    this.loadAgain = () => load(program, { given, random, log: () => {} });
    this.printedOnLoading = this.printer.take();

    for (const { about, args } of exercise.cases)
      this.checks.push({ about, trial: this.try(args) });
    const unnamed = unnamedCases(exercise);
    const about = exercise.everyInput ? ALL_OTHERS : MADE_UP;
    if (unnamed.length > 0) this.checks.push({ about, trial: this.tryAll(unnamed) });
    for (const property of exercise.properties ?? []) {
      const ready = this.checks.every((check) => markOf(check) === 'passed');
      this.checks.push({ about: property.about, ...(ready && this.tryProperty(property)) });
    }
  }

  private try(args: unknown[]): Trial | undefined {
    if (this.stalled) return undefined;
    const { exercise } = this;
    const seed = this.trials.length + 1;
    this.random = seededRandom(-seed);
    this.printer.take(this.printedOnLoading);
    const outcome = attempt(this.loaded, exercise.returns, seededArgs(args, seed));
    const expected = exercise.solution(...seededArgs(args, seed));
    const right = outcome.ok && isRight(exercise, outcome.value, expected, seededArgs(args, seed));
    const trial = { args, seed, expected, outcome, right, printed: this.printer.take() };
    this.trials.push(trial);
    this.stalled = !outcome.ok && outcome.fault.kind === 'endless-loop';
    return trial;
  }

  /** Gives the trial to show for them all. */
  private tryAll(cases: unknown[][]): Trial | undefined {
    const trials: Trial[] = [];
    for (const args of cases) {
      const trial = this.try(args);
      if (!trial) break;
      // A crash is shown before all else, and can be slow to come about.
      if (!trial.outcome.ok) return trial;
      trials.push(trial);
    }
    return plainest(trials.filter(({ right }) => !right)) ?? trials[0];
  }

  private tryProperty(property: Property<unknown[], unknown>): Partial<Check> {
    let steps = 0;
    let lastArgs: unknown[] = [];
    this.random = seededRandom(-2025);
    const call = (...args: unknown[]): unknown => {
      lastArgs = args;
      const outcome = attempt(this.loaded, this.exercise.returns, args);
      steps += outcome.steps;
      if (!outcome.ok) throw new Faulted(outcome.fault);
      return outcome.value;
    };
    try {
      return { finding: property.check({ call, random: seededRandom(2025), steps: () => steps }) };
    } catch (error) {
      if (error instanceof Faulted) return { faulted: { fault: error.fault, args: lastArgs } };
      throw error;
    }
  }

  /** Makes a failed call again, as the first call of all, to see whether earlier ones spoilt it. */
  private carriesOver({ args, seed, outcome, right }: Trial): boolean {
    if (right || seed === 1 || (!outcome.ok && 'limit' in outcome.fault)) return false;
    this.random = seededRandom(0);
    const loaded = this.loadAgain();
    this.random = seededRandom(-seed);
    const alone = attempt(loaded, this.exercise.returns, seededArgs(args, seed));
    return alone.ok && !(outcome.ok && sameValue(alone.value, outcome.value));
  }

  trialAt(index: number): Trial | undefined {
    return this.checks[index]?.trial;
  }

  report(index: number): Report {
    const { trial, finding, faulted } = this.checks[index];
    const printed = (trial ?? this.trials[0]).printed;
    const report: Report = { index, clues: [], panels: [], printed, traceable: !!trial };
    if (finding) {
      const { message, sign, panels, passed } = finding;
      return { ...report, message, mistake: sign, panels, ...(!passed && this.cause()) };
    }
    if (faulted) {
      return { ...report, fault: faulted.fault, panels: givenPanels(this.subject, faulted.args) };
    }
    if (!trial) return report;

    const { args, expected, outcome, right } = trial;
    if (this.carriesOver(trial)) report.carriesOver = true;
    if (!outcome.ok) {
      return { ...report, fault: outcome.fault, panels: casePanels(this.subject, args, expected) };
    }
    const sign = signIn(this.exercise, trial);
    return {
      ...report,
      message: sign?.seen,
      mistake: sign?.id,
      ...(!right && this.cause()),
      clues: right ? [] : outcome.clues,
      panels: casePanels(this.subject, args, expected, { value: outcome.value, right }),
    };
  }

  private cause(): Partial<Report> | undefined {
    const mistake = provenMistake(this.exercise, this.trials);
    return mistake && { message: mistake.message, mistake: mistake.id, proven: true };
  }

  /** A crash comes first, as it has a line. Cases go from plain to odd. A pass shows its chart. */
  private mostTelling(): number {
    const tests: ((check: Check) => boolean)[] = [
      ({ trial }) => trial?.outcome.ok === false,
      (check) => markOf(check) === 'failed',
      ({ finding }) => !!finding?.panels.length,
    ];
    for (const test of tests) {
      const index = this.checks.findIndex(test);
      if (index !== -1) return index;
    }
    return 0;
  }

  verdict(): Verdict {
    const checks = this.checks.map((check) => ({ about: check.about, mark: markOf(check) }));
    const passed = checks.every((check) => check.mark === 'passed');
    return { passed, checks, report: this.report(this.mostTelling()) };
  }
}
