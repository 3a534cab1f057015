import { signal } from '@preact/signals';
import { yieldToBrowser } from '#browser/yield-to-browser.ts';
import { MAX_FILES_AT_ONCE } from '#common/limits.ts';
import type { ExerciseOutline, Outline } from '#components/classroom/outline.ts';
import { classStrings } from '#content/strings/class-table.ts';
import { parseWorkFile, readWorkFile, type WorkFileReading } from '#storage/work-file.ts';
import { gradeExercise } from './grader.ts';
import { handInFrom, isDisputed, type Answer, type HandIn } from './hand-in.ts';

/** Something that the teacher should look at. `Backticks` in the message mark code. */
export interface Concern {
  who: string;
  exerciseId?: string;
  message: string;
}

interface Source {
  name: string;
  read(): Promise<WorkFileReading>;
}

const NEVER_ENDS = ['endless-loop', 'endless-recursion', 'stuck'];

/** The state of the class table. Lists change once an exercise, not once an answer. */
export class ClassStore {
  readonly outline: Outline;
  readonly handIns = signal<HandIn[]>([]);
  readonly concerns = signal<Concern[]>([]);
  readonly refusal = signal('');
  readonly progress = signal<
    { activity: 'reading' | 'checking'; done: number; total: number } | undefined
  >(undefined);
  readonly opened = signal<{ handIn: HandIn; exerciseId: string } | undefined>(undefined);
  private readonly strings: (typeof classStrings)['en'];
  readonly exercises: Map<string, ExerciseOutline>;
  private readonly seen = new Set<string>();
  private stopper = new AbortController();
  private queue = Promise.resolve();

  constructor(outline: Outline) {
    this.outline = outline;
    this.strings = classStrings[outline.language];
    const exercises = outline.courses.flatMap((course) => course.exercises);
    this.exercises = new Map(exercises.map((exercise) => [exercise.id, exercise]));
  }

  addFiles(files: File[]): void {
    if (files.length > MAX_FILES_AT_ONCE) {
      this.refusal.value = this.strings.tooMany(files.length, MAX_FILES_AT_ONCE);
      return;
    }
    this.add(files.map((file) => ({ name: file.name, read: () => readWorkFile(file) })));
  }

  addText(text: string): void {
    this.add([{ name: this.strings.pasted, read: async () => parseWorkFile(text) }]);
  }

  /** Also stops whatever is under way. */
  empty(): void {
    this.stopper.abort();
    this.stopper = new AbortController();
    this.seen.clear();
    this.handIns.value = [];
    this.concerns.value = [];
    this.refusal.value = '';
    this.progress.value = this.opened.value = undefined;
  }

  private add(sources: Source[]): void {
    const stop = this.stopper.signal;
    this.refusal.value = '';
    this.queue = this.queue
      .then(async () => this.check(await this.read(sources, stop), stop))
      .catch(reportError);
  }

  private async read(sources: Source[], stop: AbortSignal): Promise<HandIn[]> {
    const [added, concerns]: [HandIn[], Concern[]] = [[], []];
    for (const [done, { name, read }] of sources.entries()) {
      const [reading] = await Promise.all([read(), yieldToBrowser()]);
      if (stop.aborted) return [];
      this.progress.value = { activity: 'reading', done, total: sources.length };
      const handIn = this.admit(reading, name, concerns);
      if (handIn) added.push(handIn);
    }
    // Chinese names go by pinyin, and “Pupil 2” comes before “Pupil 10”.
    const { compare } = new Intl.Collator('zh', { numeric: true });
    this.handIns.value = [...this.handIns.value, ...added].sort(
      (a, b) => compare(a.name, b.name) || (a.savedAt ?? 0) - (b.savedAt ?? 0),
    );
    this.concerns.value = [...this.concerns.value, ...concerns];
    return added;
  }

  private admit(
    reading: WorkFileReading,
    fileName: string,
    concerns: Concern[],
  ): HandIn | undefined {
    const report = (message: string, exerciseId?: string): undefined =>
      void concerns.push({ who: fileName, exerciseId, message });
    if (!reading.ok) return report(reading.problem[this.outline.language]);

    const handIn = handInFrom(reading.work, fileName, reading.savedAt);
    const identity = JSON.stringify([handIn.name, handIn.savedAt, [...handIn.answers]]);
    if (this.seen.has(identity)) return report(this.strings.repeated);
    this.seen.add(identity);

    for (const id of reading.damaged) report(this.strings.damagedLesson, id);
    const unknown = [...handIn.answers.keys()].filter((id) => !this.exercises.has(id));
    if (unknown.length > 0) report(this.strings.unknownLessons(unknown.length));
    return handIn;
  }

  private async check(added: HandIn[], stop: AbortSignal): Promise<void> {
    const { language } = this.outline;
    const piles = [...this.exercises.values()].map((exercise) => ({
      exercise,
      answers: added.flatMap((handIn) => handIn.answers.get(exercise.id) ?? []),
    }));
    const total = piles.reduce((sum, { answers }) => sum + answers.length, 0);
    let done = 0;
    const onChecked = (): void =>
      void (this.progress.value = { activity: 'checking', done: ++done, total });

    for (const { exercise, answers } of piles) {
      if (answers.length === 0) continue;
      // Answers that stay unchecked are reported one by one.
      await gradeExercise({ exercise, language, answers, stop, onChecked }).catch(() => undefined);
      if (stop.aborted) return;
      const concerns = added.flatMap(({ name, answers }) => {
        const message = this.concernIn(answers.get(exercise.id));
        return message ? [{ who: name, exerciseId: exercise.id, message }] : [];
      });
      this.concerns.value = [...this.concerns.value, ...concerns];
      this.handIns.value = [...this.handIns.value];
    }
    if (!stop.aborted) this.progress.value = undefined;
  }

  private concernIn(answer: Answer | undefined): string | undefined {
    if (!answer) return undefined;
    if (!answer.checked) return this.strings.unreachable;
    const { failing } = answer.checked;
    if (failing && NEVER_ENDS.includes(failing.kind)) return failing.message;
    return isDisputed(answer) ? this.strings.disputed : undefined;
  }
}
