import { yieldToBrowser } from '#browser/yield-to-browser.ts';
import type { ExerciseOutline } from '#components/classroom/outline.ts';
import { deciding, type Answer, type Failing, type Graded } from './answer.ts';
import { Checker } from './checker.ts';
import type { Cupboard } from './cupboard.ts';

/** For each exercise. More than a school's files need, and a term's runs stay bounded. */
const MOST_KEPT = 2000;

/** By the code. Undefined is a pass. */
type Verdicts = Map<string, Failing | undefined>;

/** One exercise's verdicts. Checks are seeded, so no code needs checking twice, even after a reload. */
export class VerdictBook {
  private readonly exercise: ExerciseOutline;
  private readonly cupboard: Cupboard;
  private readonly underWay = new Map<string, Promise<unknown>>();
  private verdicts: Verdicts = new Map();
  private checker: Checker | undefined;

  constructor(exercise: ExerciseOutline, cupboard: Cupboard) {
    this.exercise = exercise;
    this.cupboard = cupboard;
  }

  /** Rejects if the checks cannot be loaded. */
  async open(): Promise<void> {
    if (this.checker) return;
    const [checker, kept] = await Promise.all([
      Checker.load(this.exercise),
      this.cupboard.read(this.exercise.id) as Promise<[string, Verdicts] | undefined>,
    ]);
    this.checker = checker;
    if (kept?.[0] === checker.edition) this.verdicts = kept[1];
  }

  /** Marks an answer, if its verdict is known. If not, gives the code that must be checked next. */
  settle(answer: Answer): string | undefined {
    const tried: Graded[] = [];
    for (const candidate of answer.candidates) {
      if (!this.verdicts.has(candidate.code)) return candidate.code;
      const failing = this.verdicts.get(candidate.code);
      tried.push({ ...candidate, failing });
      if (!failing) break;
    }
    answer.checked = deciding(tried);
    return undefined;
  }

  async grade(answer: Answer): Promise<void> {
    for (let code = this.settle(answer); code !== undefined; code = this.settle(answer)) {
      await this.check(code);
    }
  }

  /** Lets the workers go, and stores what is new. */
  async close(): Promise<void> {
    if (!this.checker) return;
    this.checker.rest();
    // Being stopped may have come of a busy PC, so it gets another chance after a reload.
    const lasting = [...this.verdicts].filter(([, failing]) => !failing?.stopped);
    const kept = new Map(lasting.slice(-MOST_KEPT));
    await this.cupboard.write(this.exercise.id, [this.checker.edition, kept]);
  }

  private check(code: string): Promise<unknown> {
    const { checker } = this;
    if (!checker) throw new Error('The checks have not loaded.');
    const checking =
      this.underWay.get(code) ??
      yieldToBrowser()
        .then(() => checker.check(code))
        .then((failing) => this.verdicts.set(code, failing))
        .finally(() => this.underWay.delete(code));
    this.underWay.set(code, checking);
    return checking;
  }
}
