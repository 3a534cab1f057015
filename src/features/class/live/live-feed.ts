import { batch, computed, signal } from '@preact/signals';
import type { TeacherLine } from '#components/live/teacher-line.ts';
import { withChanges } from '#storage/live/changes.ts';
import { FIRST_SCHEME, type Review, type Scheme } from '#storage/live/marking.ts';
import { labelsOf } from '#storage/live/names.ts';
import type { KeptWork, SchoolView, TeacherNews } from '#storage/live/replies.ts';
import type { Work } from '#storage/work.ts';
import type { Concern } from '../concern.ts';
import type { Feed } from '../feed.ts';
import type { Grader } from '../grader.ts';
import { liveHandIn, type HandIn } from '../hand-in.ts';
import type { Pupil } from '../pupil.ts';
import { soon } from '../soon.ts';

const FETCHES_AT_ONCE = 3;

interface Copy extends KeptWork {
  handIn: HandIn;
}

/** The open class, as the server tells of it. */
export class LiveFeed implements Feed {
  readonly line: TeacherLine;
  readonly pupils = signal<Pupil[]>([]);
  readonly concerns = signal<Concern[]>([]);
  readonly reading = signal<{ done: number; total: number } | undefined>(undefined);
  /** The teacher's latest choice, while it is on its way to the server. */
  private readonly chosenScheme = signal<Scheme | undefined>(undefined);
  readonly scheme = computed(
    () => this.chosenScheme.value ?? this.line.school.value?.scheme ?? FIRST_SCHEME,
  );
  private readonly grader: Grader;
  private readonly copies = new Map<string, Copy>();
  private readonly problems = new Map<string, Concern['message']>();
  /** Pupils whose work must be fetched, and those whose work is being fetched. */
  private readonly wanted = new Set<string>();
  private readonly fetching = new Set<string>();
  private mustCatchUp = true;
  private commands = Promise.resolve();
  private readonly redraw = soon(() => this.publish());

  constructor(line: TeacherLine, grader: Grader) {
    this.line = line;
    this.grader = grader;
    line.onNews = (news) => this.hear(news);
    if (line.school.value) this.hear({ about: 'school', school: line.school.value });
  }

  setScheme(scheme: Scheme): void {
    const classId = this.line.school.value?.classId ?? '';
    this.chosenScheme.value = scheme;
    // One at a time, so that quick ticks arrive in their order.
    this.commands = this.commands.then(async () => {
      const isDone = await this.line.command({ do: 'set-scheme', classId, scheme });
      if (!isDone) this.chosenScheme.value = undefined;
    });
  }

  reviewOf({ key }: Pupil, gameId: string): Review | undefined {
    const reviews = this.line.school.value?.pupils.find(({ id }) => id === key)?.reviews ?? {};
    return Object.hasOwn(reviews, gameId) ? reviews[gameId] : undefined;
  }

  setReview({ key }: Pupil, gameId: string, review: Review): void {
    this.commands = this.commands.then(
      async () => void (await this.line.command({ do: 'review', pupilId: key, gameId, review })),
    );
  }

  private hear(news?: TeacherNews): void {
    if (!news) this.mustCatchUp = true;
    if (news?.about === 'school') this.followSchool(news.school);
    if (news?.about === 'work') {
      const { pupilId, base, revision, changes } = news;
      const copy = this.copies.get(pupilId);
      if (copy?.revision === base) this.keep(pupilId, withChanges(copy.work, changes), revision);
      else this.wanted.add(pupilId);
    }
    this.fetchWanted();
    this.redraw();
  }

  private followSchool({ pupils, scheme }: SchoolView): void {
    const ids = new Set(pupils.map(({ id }) => id));
    const hasLeft = [...this.copies.keys()].filter((id) => !ids.has(id));
    const isChosen = JSON.stringify(scheme) === JSON.stringify(this.chosenScheme.value);
    if (isChosen || hasLeft.length > 0) this.chosenScheme.value = undefined;
    for (const id of hasLeft) this.copies.delete(id);
    for (const id of this.wanted) if (!ids.has(id)) this.wanted.delete(id);
    for (const id of ids) if (this.mustCatchUp || !this.copies.has(id)) this.wanted.add(id);
    this.mustCatchUp = false;
  }

  private fetchWanted(): void {
    for (const id of this.wanted) {
      if (this.fetching.size >= FETCHES_AT_ONCE) return;
      if (!this.fetching.has(id)) void this.fetch(id);
    }
  }

  private async fetch(pupilId: string): Promise<void> {
    this.wanted.delete(pupilId);
    this.fetching.add(pupilId);
    const reply = await this.line.fetchWork(pupilId, this.copies.get(pupilId)?.revision);
    this.fetching.delete(pupilId);
    if (!reply.ok) this.problems.set(pupilId, reply.problem);
    else if ('work' in reply.body) this.keep(pupilId, reply.body.work, reply.body.revision);
    else this.problems.delete(pupilId);
    this.fetchWanted();
    this.redraw();
  }

  private keep(pupilId: string, work: Work, revision: string): void {
    const handIn = liveHandIn(work, this.copies.get(pupilId));
    this.problems.delete(pupilId);
    this.copies.set(pupilId, { work, revision, handIn });
    this.grader.add([handIn]);
  }

  private publish(): void {
    const enrolled = this.line.school.value?.pupils ?? [];
    const labels = labelsOf(enrolled);
    const before = new Map(this.pupils.value.map((pupil) => [pupil.key, pupil]));
    const pupils = enrolled.map(({ id, name, number }, at): Pupil => {
      const [handIn, presence] = [this.copies.get(id)?.handIn, this.line.presences.get(id)];
      const old = before.get(id);
      const isSame = old?.saves[0] === handIn && old?.presence === presence;
      if (old?.label === labels[at] && isSame) return old;
      return { key: id, name, number, label: labels[at], presence, saves: handIn ? [handIn] : [] };
    });
    const awaited = ({ key, saves }: Pupil): boolean =>
      saves.length === 0 && !this.problems.has(key);
    const [total, left] = [pupils.length, pupils.filter(awaited).length];
    batch(() => {
      this.pupils.value = pupils;
      this.reading.value = left > 0 ? { done: total - left, total } : undefined;
      this.concerns.value = pupils.flatMap(({ key, label }) => {
        const message = this.problems.get(key);
        return message ? { who: label, message } : [];
      });
    });
  }
}
