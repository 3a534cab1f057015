import type { Outline } from '#components/classroom/outline.ts';
import { liveStrings } from '#content/strings/live.ts';
import { roomStrings } from '#content/strings/room.ts';
import { siteStrings } from '#content/strings/site.ts';
import { passKindOf, type Answer } from '../answer.ts';
import type { Pupil } from '../pupil.ts';

/** Failed runs in a row that make a pupil worth a visit. */
const STUCK_AFTER = 3;

/** The lesson that a pupil has open, or else the page. */
export function whereIs({ presence }: Pupil, { courses, language }: Outline): string {
  if (!presence) return roomStrings[language].missing;
  const { name, studio, reference, myWork } = siteStrings[language];
  const page = presence.path.slice(0, -1);
  for (const { id, title, exercises } of courses) {
    if (page === id || page === `play/${id}`) return title;
    const first = exercises.find(({ lessonId }) => lessonId === page);
    if (first) return `${title} · ${first.title.split(' · ')[0]}`;
  }
  const join = liveStrings[language].joinTitle;
  return new Map(Object.entries({ studio, reference, 'my-work': myWork, join })).get(page) ?? name;
}

/** What a pupil who is here has not yet passed, in the lesson that they worked on last. */
export function unfinished({ presence, saves: [save] }: Pupil): [id: string, answer: Answer][] {
  if (!presence || !save?.place) return [];
  return [...save.answers].filter(
    ([id, answer]) => `${id}/`.startsWith(`${save.place}/`) && !passKindOf(answer),
  );
}

export interface Stuck {
  pupil: Pupil;
  exerciseId: string;
  failedRuns: number;
}

/** Those who have failed most come first. */
export function stuckAmong(pupils: Pupil[]): Stuck[] {
  return pupils
    .flatMap((pupil) =>
      unfinished(pupil).map(([exerciseId, { failedRuns }]) => ({ pupil, exerciseId, failedRuns })),
    )
    .filter(({ failedRuns }) => failedRuns >= STUCK_AFTER)
    .sort((a, b) => b.failedRuns - a.failedRuns);
}
