import type { Exercise, Finding, Property } from '#authoring/exercise.ts';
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
import { generatedCases, knownMistake, type Trial } from './trials.ts';

const MADE_UP: Words = { en: 'More cases, made up by the computer', zh: '电脑随机出的更多题目' };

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
  private readonly printer = new Printer();
  private readonly printedOnLoading: Printed;
  private readonly trials: Trial[] = [];
  private readonly checks: Check[] = [];
  private random = seededRandom(0);

  constructor(subject: Checks, program: Program, given: Record<string, unknown>) {
    const { exercise } = subject;
    this.subject = subject;
    this.exercise = exercise;
    this.loaded = load(program, { given, random: () => this.random(), log: this.printer.log });
    this.printedOnLoading = this.printer.take();

    for (const { about, args } of exercise.cases)
      this.checks.push({ about, trial: this.try(args) });
    if (exercise.generate) this.checks.push({ about: MADE_UP, trial: this.tryGenerated() });
    for (const property of exercise.properties ?? []) {
      const ready = this.checks.every((check) => markOf(check) === 'passed');
      this.checks.push({ about: property.about, ...(ready && this.tryProperty(property)) });
    }
  }

  /** One endless loop is enough: waiting for it again in every case would teach nothing. */
  private get stalled(): boolean {
    return this.trials.some(({ outcome }) => !outcome.ok && outcome.fault.kind === 'endless-loop');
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
    return trial;
  }

  private tryGenerated(): Trial | undefined {
    const trials = generatedCases(this.exercise).flatMap((args) => this.try(args) ?? []);
    return trials.find((trial) => !trial.right) ?? trials[0];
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

  trialAt(index: number): Trial | undefined {
    return this.checks[index]?.trial;
  }

  report(index: number): Report {
    const { trial, finding, faulted } = this.checks[index];
    const printed = (trial ?? this.trials[0]).printed;
    const report: Report = { index, clues: [], panels: [], printed, traceable: !!trial };
    if (finding) {
      const { message, mistake, panels } = finding;
      return { ...report, message, mistake, panels };
    }
    if (faulted) {
      return { ...report, fault: faulted.fault, panels: givenPanels(this.subject, faulted.args) };
    }
    if (!trial) return report;

    const { args, expected, outcome, right } = trial;
    if (!outcome.ok) {
      return { ...report, fault: outcome.fault, panels: casePanels(this.subject, args, expected) };
    }
    const mistake = knownMistake(this.exercise, trial, this.trials);
    return {
      ...report,
      message: mistake?.message,
      mistake: mistake?.id,
      clues: right ? [] : outcome.clues,
      panels: casePanels(this.subject, args, expected, { value: outcome.value, right }),
    };
  }

  /** A crash comes first, then a known mistake, then any failure. A pass shows its chart, if any. */
  private mostTelling(): number {
    const tests: ((check: Check) => boolean)[] = [
      ({ trial }) => trial?.outcome.ok === false,
      ({ trial }) => !!trial && !!knownMistake(this.exercise, trial, this.trials),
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
