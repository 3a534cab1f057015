import { computed, signal } from '@preact/signals';
import type { ExerciseOutline, Outline } from '#components/classroom/outline.ts';
import type { TeacherLine } from '#components/live/teacher-line.ts';
import { concernsAbout } from './concern.ts';
import type { Feed } from './feed.ts';
import { FileFeed } from './file-feed.ts';
import { Grader } from './grader.ts';
import { LiveFeed } from './live/live-feed.ts';
import type { Pupil } from './pupil.ts';

export const VIEWS = ['progress', 'marks', 'games', 'list'] as const;
export type View = (typeof VIEWS)[number];

/** An answer that is to be projected. It holds no name. */
export interface Exhibit {
  exerciseId: string;
  code: string;
}

/** The state of the class page. The build renders one with nothing in it. */
export class ClassStore {
  readonly outline: Outline;
  readonly exercises: ExerciseOutline[];
  readonly grader: Grader;
  readonly files: FileFeed;
  /** Only in the teacher's browser, in a live class. */
  readonly live: LiveFeed | undefined;
  readonly showsFiles = signal(true);
  readonly view = signal<View>('progress');
  readonly opened = signal<{ pupilKey: string; exerciseId: string } | undefined>(undefined);
  readonly exhibits = signal<Exhibit[]>([]);
  /** A new list whenever an answer has been marked, too. */
  readonly pupils = computed((): Pupil[] => {
    void this.grader.marked.value;
    return [...this.feed.pupils.value];
  });
  /** By exercise, those with an answer that has not passed. Most have none, so lists start here. */
  private readonly troubled = computed(() => {
    const found = new Map<string, Set<Pupil>>();
    for (const pupil of this.pupils.value) {
      for (const { answers } of pupil.saves) {
        answers.forEach(({ checked, unreachable }, id) => {
          if (checked?.failing ?? unreachable)
            found.set(id, (found.get(id) ?? new Set()).add(pupil));
        });
      }
    }
    return found;
  });
  readonly concerns = computed(() => [
    ...this.feed.concerns.value,
    ...this.exercises.flatMap(({ id }) => concernsAbout(this.troubledBy(id), id)),
  ]);

  constructor(outline: Outline, line?: TeacherLine) {
    this.outline = outline;
    this.exercises = outline.courses.flatMap((course) => course.exercises);
    this.grader = new Grader(this.exercises);
    this.files = new FileFeed(this.grader);
    this.live = line && new LiveFeed(line, this.grader);
    this.showsFiles.value = !line;
  }

  /** The live class, if that is what is on show. */
  get room(): LiveFeed | undefined {
    return this.showsFiles.value ? undefined : this.live;
  }

  get feed(): Feed {
    return this.room ?? this.files;
  }

  troubledBy(exerciseId: string): Pupil[] {
    return [...(this.troubled.value.get(exerciseId) ?? [])];
  }

  open({ key }: Pupil, exerciseId: string): void {
    this.opened.value = { pupilKey: key, exerciseId };
  }

  close(): void {
    this.files.stop();
    this.grader.stop();
  }
}
