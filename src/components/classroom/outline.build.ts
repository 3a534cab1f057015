import { courses, lessonsOf } from '#build/catalogue.ts';
import { briefOf } from '#build/lesson-code.ts';
import { lessonTitle } from '#build/lesson-text.ts';
import type { Language } from '#common/words.ts';
import type { CourseOutline, Outline } from './outline.ts';

export async function buildOutline(language: Language): Promise<Outline> {
  const outlines = courses.map(async ({ id, title, hue }): Promise<CourseOutline> => {
    const lessons = lessonsOf(id).map(async (lesson, index) => ({
      id: lesson.id,
      title: await lessonTitle(lesson, language),
      number: index + 1,
      task: briefOf(lesson).task,
    }));
    return { id, title: title[language], hue, lessons: await Promise.all(lessons) };
  });
  return { language, courses: await Promise.all(outlines) };
}
