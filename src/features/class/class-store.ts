import { computed, signal } from '@preact/signals';
import { yieldToBrowser } from '#browser/yield-to-browser.ts';
import { MAX_FILES_AT_ONCE } from '#common/limits.ts';
import type { Words } from '#common/words.ts';
import type { ExerciseOutline, Outline } from '#components/classroom/outline.ts';
import { classStrings } from '#content/strings/class-table.ts';
import type { Encoding } from '#storage/text-file.ts';
import {
  needsEncoding,
  parseWorkFile,
  readWorkFile,
  type WorkFileReading,
} from '#storage/work-file.ts';
import { classWords } from './class-words.ts';
import { concernsAbout, type Concern } from './concern.ts';
import { gradeExercise } from './grader.ts';
import { handInFrom, type HandIn } from './hand-in.ts';
import { nameKey, pupilsIn, type Pupil } from './pupil.ts';

interface Source {
  name: string;
  file?: File;
  read(): Promise<WorkFileReading>;
}

/** The state of the class table. Lists change once an exercise, not once an answer. */
export class ClassStore {
  /** Replaced by the other language's when the page changes language. */
  outline: Outline;
  readonly pupils = signal<Pupil[]>([]);
  private readonly fileConcerns = signal<Concern[]>([]);
  readonly concerns = computed(() => [
    ...this.fileConcerns.value,
    ...this.exercises.flatMap(({ id }) => concernsAbout(this.pupils.value, id)),
  ]);
  /** Files that wait for the teacher to name their encoding. */
  readonly undecoded = signal<File[]>([]);
  readonly refusal = signal<Words | undefined>(undefined);
  readonly progress = signal<
    { activity: 'reading' | 'checking'; done: number; total: number } | undefined
  >(undefined);
  readonly opened = signal<{ pupil: Pupil; exerciseId: string } | undefined>(undefined);
  private handIns: HandIn[] = [];
  private readonly seen = new Set<string>();
  private readonly joined = new Set<string>();
  private stopper = new AbortController();
  private queue = Promise.resolve();

  constructor(outline: Outline) {
    this.outline = outline;
  }

  get exercises(): ExerciseOutline[] {
    return this.outline.courses.flatMap((course) => course.exercises);
  }

  get isEmpty(): boolean {
    return [this.pupils, this.concerns, this.undecoded].every(({ value }) => value.length === 0);
  }

  addFiles(files: File[], encoding?: Encoding): void {
    if (files.length > MAX_FILES_AT_ONCE) {
      this.refusal.value = classWords(({ tooMany }) => tooMany(files.length, MAX_FILES_AT_ONCE));
      return;
    }
    this.add(
      files.map((file) => ({ name: file.name, file, read: () => readWorkFile(file, encoding) })),
    );
  }

  addText(text: string): void {
    const name = classStrings[this.outline.language].pasted;
    this.add([{ name, read: async () => parseWorkFile(text) }]);
  }

  decodeAs(encoding: Encoding): void {
    const waiting = this.undecoded.value;
    this.undecoded.value = waiting.slice(MAX_FILES_AT_ONCE);
    this.addFiles(waiting.slice(0, MAX_FILES_AT_ONCE), encoding);
  }

  /** The teacher's word on whether all the files with this name are one pupil's. */
  join(name: string, together: boolean): void {
    if (together) this.joined.add(nameKey(name));
    else this.joined.delete(nameKey(name));
    this.pupils.value = pupilsIn(this.handIns, this.joined);
  }

  isJoined(name: string): boolean {
    return this.joined.has(nameKey(name));
  }

  /** Also stops whatever is under way. */
  empty(): void {
    this.stopper.abort();
    this.stopper = new AbortController();
    this.seen.clear();
    this.joined.clear();
    this.handIns = [];
    this.pupils.value = [];
    this.fileConcerns.value = [];
    this.undecoded.value = [];
    this.refusal.value = this.progress.value = this.opened.value = undefined;
  }

  private add(sources: Source[]): void {
    const stop = this.stopper.signal;
    this.refusal.value = undefined;
    this.queue = this.queue
      .then(async () => this.check(await this.read(sources, stop), stop))
      .catch(reportError);
  }

  private async read(sources: Source[], stop: AbortSignal): Promise<HandIn[]> {
    const [added, concerns, undecoded]: [HandIn[], Concern[], File[]] = [[], [], []];
    for (const [done, { name, file, read }] of sources.entries()) {
      const [reading] = await Promise.all([read(), yieldToBrowser()]);
      if (stop.aborted) return [];
      this.progress.value = { activity: 'reading', done, total: sources.length };
      if (file && needsEncoding(reading)) undecoded.push(file);
      else added.push(...this.admit(reading, name, concerns));
    }
    this.handIns.push(...added);
    this.pupils.value = pupilsIn(this.handIns, this.joined);
    this.fileConcerns.value = [...this.fileConcerns.value, ...concerns];
    this.undecoded.value = [...this.undecoded.value, ...undecoded];
    return added;
  }

  private admit(reading: WorkFileReading, fileName: string, concerns: Concern[]): HandIn[] {
    function report(message: Words, exerciseId?: string): [] {
      concerns.push({ who: fileName, exerciseId, message });
      return [];
    }
    if (!reading.ok) return report(reading.problem);

    const handIn = handInFrom(reading.work, fileName, reading.savedAt);
    const identity = JSON.stringify([handIn.name, handIn.savedAt, [...handIn.answers]]);
    if (this.seen.has(identity)) return report(classWords(({ repeated }) => repeated));
    this.seen.add(identity);

    const damaged = classWords(({ damagedLesson }) => damagedLesson);
    for (const id of reading.damaged) report(damaged, id);
    const known = new Set(this.exercises.map(({ id }) => id));
    const unknown = [...handIn.answers.keys()].filter((id) => !known.has(id)).length;
    if (unknown > 0) report(classWords(({ unknownLessons }) => unknownLessons(unknown)));
    return [handIn];
  }

  private async check(added: HandIn[], stop: AbortSignal): Promise<void> {
    const piles = this.exercises.map((exercise) => ({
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
      await gradeExercise({ exercise, answers, stop, onChecked }).catch(() => undefined);
      if (stop.aborted) return;
      for (const answer of answers) answer.unreachable = !answer.checked;
      this.pupils.value = [...this.pupils.value];
    }
    if (!stop.aborted) this.progress.value = undefined;
  }
}
