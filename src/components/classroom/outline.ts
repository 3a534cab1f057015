import type { Hue } from '#common/palette.ts';
import type { Language } from '#common/words.ts';
import type { Task } from '#runner/protocol/program.ts';

export interface LessonOutline {
  id: string;
  title: string;
  /** Its place in its course, from 1. */
  number: number;
  task: Task;
}

export interface CourseOutline {
  id: string;
  title: string;
  hue: Hue;
  lessons: LessonOutline[];
}

/** What the build tells the classroom pages about the site. */
export interface Outline {
  language: Language;
  courses: CourseOutline[];
}

/** Such as 'Snake · Crawl'. An id that this site does not have is shown as it is. */
export function titleOf({ courses }: Outline, id: string): string {
  for (const course of courses) {
    if (course.id === id) return course.title;
    const lesson = course.lessons.find((candidate) => candidate.id === id);
    if (lesson) return `${course.title} · ${lesson.title}`;
  }
  return id;
}
