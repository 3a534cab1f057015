import { hrefTo } from '#browser/address.ts';
import { exerciseQuery, type Role } from '#common/exercise-id.ts';
import type { Hue } from '#common/palette.ts';
import type { Language } from '#common/words.ts';
import type { Task } from '#runner/protocol/program.ts';

export interface ExerciseOutline {
  id: string;
  slug: string;
  lessonId: string;
  role: Role;
  /** Its lesson's title, and then its own if it is not the main one. */
  title: string;
  /** Its lesson's place in the course, with a letter if it is not the main one: '2' or '2a'. */
  number: string;
  task: Task;
}

export interface CourseOutline {
  id: string;
  title: string;
  hue: Hue;
  exercises: ExerciseOutline[];
}

/** What the build tells the classroom pages about the site. */
export interface Outline {
  language: Language;
  courses: CourseOutline[];
}

export const isCore = ({ role }: ExerciseOutline): boolean => role === 'core';

/** Such as 'Snake · Crawl'. An id that this site does not have is shown as it is. */
export function titleOf({ courses }: Outline, id: string): string {
  for (const course of courses) {
    if (course.id === id) return course.title;
    const exercise = course.exercises.find((candidate) => candidate.id === id);
    if (exercise) return `${course.title} · ${exercise.title}`;
  }
  return id;
}

export function exerciseHref(
  { lessonId, slug }: ExerciseOutline,
  language: Language,
  fragment?: string,
): string {
  return hrefTo(`${language}/${lessonId}/`, { query: exerciseQuery(slug), fragment });
}
