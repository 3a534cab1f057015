import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { yieldToBrowser } from '#browser/yield-to-browser.ts';
import { checksum } from '#common/checksum.ts';
import { MAX_FILES_AT_ONCE } from '#common/limits.ts';
import type { Words } from '#common/words.ts';
import { FIRST_SCHEME, ReviewSchema, SchemeSchema } from '#storage/live/marking.ts';
import type { Review, Scheme } from '#storage/live/marking.ts';
import { nameKey } from '#storage/live/names.ts';
import type { Encoding } from '#storage/text-file.ts';
import { needsEncoding, parseWorkFile, readWorkFile, workFileText } from '#storage/work-file.ts';
import type { WorkFileReading } from '#storage/work-file.ts';
import { classWords } from './class-words.ts';
import type { Concern } from './concern.ts';
import { Cupboard } from './cupboard.ts';
import type { Feed } from './feed.ts';
import type { Grader } from './grader.ts';
import { handInFrom, type HandIn } from './hand-in.ts';
import { pupilsIn, type Pupil } from './pupil.ts';

interface Source {
  name: string;
  file?: File;
  /** It comes from the cupboard. */
  isKept?: boolean;
  read(): Promise<WorkFileReading>;
}

/** `text` is a work file. */
const KeptFile = v.object({
  name: v.string(),
  text: v.string(),
  savedAt: v.optional(v.number()),
  damaged: v.array(v.string()),
});

function keptSource({ name, text, savedAt, damaged }: v.InferOutput<typeof KeptFile>): Source {
  async function read(): Promise<WorkFileReading> {
    const reading = parseWorkFile(text);
    return reading.ok ? { ...reading, savedAt, damaged } : reading;
  }
  return { name, read, isKept: true };
}

const reviewKey = ({ name }: Pupil, gameId: string): string => `review:${nameKey(name)}/${gameId}`;

/** The files that the teacher has loaded, with the marks given to them. All stay in this browser. */
export class FileFeed implements Feed {
  private readonly handIns = signal<HandIn[]>([]);
  private readonly joined = signal<string[]>([]);
  private readonly reviews = signal(new Map<string, Review>());
  readonly pupils = computed(() => pupilsIn(this.handIns.value, new Set(this.joined.value)));
  readonly concerns = signal<Concern[]>([]);
  readonly reading = signal<{ done: number; total: number } | undefined>(undefined);
  readonly scheme = signal(FIRST_SCHEME);
  /** Files that wait for the teacher to name their encoding. */
  readonly undecoded = signal<File[]>([]);
  readonly refusal = signal<Words | undefined>(undefined);
  readonly cupboard = new Cupboard('class-files');
  private readonly grader: Grader;
  private readonly seen = new Set<string>();
  private stopper = new AbortController();
  private queue = Promise.resolve();

  constructor(grader: Grader) {
    this.grader = grader;
  }

  get isEmpty(): boolean {
    return [this.pupils, this.concerns, this.undecoded].every(({ value }) => value.length === 0);
  }

  /** Brings back what was here before the page was reloaded. */
  restore(): void {
    this.enqueue(async (stop) => {
      const kept = await this.cupboard.readAll();
      const reviews = new Map<string, Review>();
      for (const [key, value] of kept) {
        if (key === 'scheme' && v.is(SchemeSchema, value)) this.scheme.value = value;
        if (key === 'joined' && v.is(v.array(v.string()), value)) this.joined.value = value;
        if (v.is(ReviewSchema, value)) reviews.set(key, value);
      }
      this.reviews.value = reviews;
      const files = kept.flatMap(([, value]) => (v.is(KeptFile, value) ? keptSource(value) : []));
      await this.read(files, stop);
    });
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

  addText(name: string, text: string): void {
    this.add([{ name, read: async () => parseWorkFile(text) }]);
  }

  decodeAs(encoding: Encoding): void {
    const waiting = this.undecoded.value;
    this.undecoded.value = waiting.slice(MAX_FILES_AT_ONCE);
    this.addFiles(waiting.slice(0, MAX_FILES_AT_ONCE), encoding);
  }

  /** The teacher's word on whether all the files with this name are one pupil's. */
  join(name: string, together: boolean): void {
    const others = this.joined.value.filter((key) => key !== nameKey(name));
    this.joined.value = together ? [...others, nameKey(name)] : others;
    void this.cupboard.write('joined', this.joined.value);
  }

  isJoined(name: string): boolean {
    return this.joined.value.includes(nameKey(name));
  }

  setScheme(scheme: Scheme): void {
    this.scheme.value = scheme;
    void this.cupboard.write('scheme', scheme);
  }

  reviewOf(pupil: Pupil, gameId: string): Review | undefined {
    return this.reviews.value.get(reviewKey(pupil, gameId));
  }

  setReview(pupil: Pupil, gameId: string, review: Review): void {
    this.reviews.value = new Map(this.reviews.value).set(reviewKey(pupil, gameId), review);
    void this.cupboard.write(reviewKey(pupil, gameId), review);
  }

  stop(): void {
    this.stopper.abort();
    this.stopper = new AbortController();
  }

  /** The scheme stays, for the next class's files. */
  empty(): void {
    this.stop();
    this.grader.forget(this.handIns.value);
    this.seen.clear();
    this.joined.value = [];
    this.handIns.value = [];
    this.reviews.value = new Map();
    this.concerns.value = [];
    this.undecoded.value = [];
    this.refusal.value = this.reading.value = undefined;
    void this.cupboard.empty();
    this.setScheme(this.scheme.value);
  }

  private add(sources: Source[]): void {
    this.refusal.value = undefined;
    this.enqueue((stop) => this.read(sources, stop));
  }

  private enqueue(job: (stop: AbortSignal) => Promise<void>): void {
    const stop = this.stopper.signal;
    this.queue = this.queue.then(() => job(stop)).catch(reportError);
  }

  private async read(sources: Source[], stop: AbortSignal): Promise<void> {
    const [added, concerns, undecoded]: [HandIn[], Concern[], File[]] = [[], [], []];
    for (const [done, source] of sources.entries()) {
      const [reading] = await Promise.all([source.read(), yieldToBrowser()]);
      if (stop.aborted) return;
      this.reading.value = { done, total: sources.length };
      if (source.file && needsEncoding(reading)) undecoded.push(source.file);
      else added.push(...(await this.admit(reading, source, concerns)));
    }
    if (stop.aborted) return;
    this.grader.add(added);
    this.handIns.value = [...this.handIns.value, ...added];
    this.concerns.value = [...this.concerns.value, ...concerns];
    this.undecoded.value = [...this.undecoded.value, ...undecoded];
    this.reading.value = undefined;
  }

  private async admit(
    reading: WorkFileReading,
    { name, isKept }: Source,
    concerns: Concern[],
  ): Promise<HandIn[]> {
    function report(message: Words, exerciseId?: string): [] {
      concerns.push({ who: name, exerciseId, message });
      return [];
    }
    if (!reading.ok) return report(reading.problem);

    const { work, savedAt, damaged } = reading;
    const handIn = handInFrom(work, name, savedAt);
    const identity = JSON.stringify([handIn.name, savedAt, [...handIn.answers], handIn.games]);
    if (this.seen.has(identity)) return report(classWords(({ repeated }) => repeated));
    this.seen.add(identity);
    if (!isKept) {
      // In the order that they came, which is what numbers namesakes.
      const key = `file:${String(this.seen.size).padStart(6, '0')}:${checksum(identity)}`;
      const text = workFileText(work, new Date(savedAt ?? 0));
      await this.cupboard.write(key, { name, text, savedAt, damaged });
    }

    for (const id of damaged)
      report(
        classWords(({ damagedLesson }) => damagedLesson),
        id,
      );
    const unknown = [...handIn.answers.keys()].filter((id) => !this.grader.knows(id)).length;
    if (unknown > 0) report(classWords(({ unknownLessons }) => unknownLessons(unknown)));
    return [handIn];
  }
}
