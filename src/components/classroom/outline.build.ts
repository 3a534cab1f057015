import { courses, lessonsOf, type ExerciseFolder, type LessonFolder } from '#build/catalogue.ts';
import { taskOf } from '#build/exercise-code.ts';
import { exerciseTitle, lessonTitle } from '#build/lesson-text.ts';
import { MAIN } from '#common/exercise-id.ts';
import type { Language } from '#common/words.ts';
import { lessonStrings } from '#content/strings/lesson.ts';
import type { CourseOutline, ExerciseOutline, Outline } from './outline.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

async function outlineLesson(
  lesson: LessonFolder,
  index: number,
  language: Language,
): Promise<ExerciseOutline[]> {
  const title = await lessonTitle(lesson, language);
  const others = lesson.exercises.filter(({ slug }) => slug !== MAIN);
  const { warmUp, challenge } = lessonStrings[language];
  const named = { core: String, 'warm-up': warmUp, challenge };
  function titleFor(exercise: ExerciseFolder): string {
    const own = exerciseTitle(exercise, language);
    return own ? `${title} · ${named[exercise.role](own)}` : title;
  }
  return lesson.exercises.map((exercise) => ({
    id: exercise.id,
    slug: exercise.slug,
    lessonId: lesson.id,
    role: exercise.role,
    title: titleFor(exercise),
    number: `${index + 1}${LETTERS.charAt(others.indexOf(exercise))}`,
    task: taskOf(exercise),
  }));
}

export async function buildOutline(language: Language): Promise<Outline> {
  const outlines = courses.map(async ({ id, title, hue }): Promise<CourseOutline> => {
    const lessons = lessonsOf(id).map((lesson, index) => outlineLesson(lesson, index, language));
    return { id, title: title[language], hue, exercises: (await Promise.all(lessons)).flat() };
  });
  return { language, courses: await Promise.all(outlines) };
}
