import { batch, signal } from '@preact/signals';
import type { ExerciseOutline } from '#components/classroom/outline.ts';
import type { Answer } from './answer.ts';
import { Cupboard } from './cupboard.ts';
import type { HandIn } from './hand-in.ts';
import { soon } from './soon.ts';
import { VerdictBook } from './verdict-book.ts';

/** One for each core of an old PC. A stuck answer then holds up only its own lane. */
const LANES = 2;

/** Checks answers as they come, an exercise at a time, and writes each verdict into its answer. */
export class Grader {
  readonly progress = signal<{ done: number; total: number } | undefined>(undefined);
  /** Goes up when answers have been marked. */
  readonly marked = signal(0);
  private readonly cupboard = new Cupboard('class-verdicts');
  private readonly books: Map<string, VerdictBook>;
  private readonly waiting = new Map<VerdictBook, Set<Answer>>();
  private counts = { done: 0, total: 0 };
  private working: Promise<void> | undefined;
  private readonly report = soon(() => this.publish());

  constructor(exercises: ExerciseOutline[]) {
    this.books = new Map(exercises.map((each) => [each.id, new VerdictBook(each, this.cupboard)]));
  }

  knows(exerciseId: string): boolean {
    return this.books.has(exerciseId);
  }

  add(handIns: HandIn[]): void {
    for (const [id, answer] of handIns.flatMap(({ answers }) => [...answers])) {
      const book = this.books.get(id);
      if (!book || answer.checked || book.settle(answer) === undefined) continue;
      const pile = this.waiting.get(book) ?? new Set();
      if (!pile.has(answer)) this.counts.total++;
      this.waiting.set(book, pile.add(answer));
    }
    if (this.waiting.size === 0 || this.working) return;
    this.progress.value = { ...this.counts };
    this.working = this.work();
  }

  /** Stops checking these, and drops the stored verdicts, which hold pupils' code. */
  forget(handIns: HandIn[]): void {
    for (const [id, answer] of handIns.flatMap(({ answers }) => [...answers])) {
      const book = this.books.get(id);
      if (book && this.waiting.get(book)?.delete(answer)) this.counts.total--;
    }
    void this.finished().then(() => this.cupboard.empty());
  }

  stop(): void {
    for (const pile of this.waiting.values()) pile.clear();
  }

  async finished(): Promise<void> {
    await this.working;
  }

  private async work(): Promise<void> {
    for (const [book, pile] of this.waiting) {
      // Answers that stay unchecked are reported one by one.
      if (pile.size > 0) await book.open().catch(() => undefined);
      const answers = pile.values();
      const lane = async (): Promise<void> => {
        for (const answer of answers) {
          await book.grade(answer).catch(() => (answer.unreachable = true));
          pile.delete(answer);
          this.counts.done++;
          this.report();
        }
      };
      await Promise.all(Array.from({ length: LANES }, lane));
      this.waiting.delete(book);
      // Some may have come as the lanes were ending.
      if (pile.size > 0) this.waiting.set(book, pile);
      await book.close();
    }
    this.working = undefined;
    this.counts = { done: 0, total: 0 };
    this.publish();
  }

  private publish(): void {
    batch(() => {
      this.progress.value = this.working && { ...this.counts };
      this.marked.value++;
    });
  }
}
