import type { ReadonlySignal } from '@preact/signals';
import type { Review, Scheme } from '#storage/live/marking.ts';
import type { Concern } from './concern.ts';
import type { Pupil } from './pupil.ts';

/** Where the class page's pupils come from, and where its marks are kept: files, or the live class. */
export interface Feed {
  readonly pupils: ReadonlySignal<Pupil[]>;
  readonly concerns: ReadonlySignal<Concern[]>;
  /** While work is still coming in. */
  readonly reading: ReadonlySignal<{ done: number; total: number } | undefined>;
  readonly scheme: ReadonlySignal<Scheme>;
  setScheme(scheme: Scheme): void;
  reviewOf(pupil: Pupil, gameId: string): Review | undefined;
  setReview(pupil: Pupil, gameId: string, review: Review): void;
}
