import type { Progress } from '#storage/exercise-work.ts';

interface Standing {
  id: string;
  progress: Progress;
}

/**
 * The lesson to go on with: the one worked on last, or else the next that is not passed, within
 * its course if possible. Undefined if all are passed.
 */
export function nextLesson<Lesson extends Standing>(
  lessons: Lesson[],
  place: string | undefined,
): Lesson | undefined {
  const touched = lessons.filter(({ progress }) => progress !== 'untouched');
  // The place can be in another course, or a lesson of which only the answer was opened.
  const last = touched.find(({ id }) => id === place) ?? touched.at(-1) ?? lessons[0];
  const from = lessons.indexOf(last);
  const ahead = [...lessons.slice(from), ...lessons.slice(0, from)];
  const left = ahead.filter(({ progress }) => !progress.startsWith('passed'));
  const [course] = last.id.split('/');
  return left.find(({ id }) => id.startsWith(`${course}/`)) ?? left[0];
}
