import { getEntry, type CollectionEntry } from 'astro:content';
import { MAIN } from '#common/exercise-id.ts';
import type { Language } from '#common/words.ts';
import { findLesson, type ExerciseFolder, type LessonFolder } from './catalogue.ts';

export type LessonText = CollectionEntry<'lessons'>;

export async function lessonText(lesson: LessonFolder, language: Language): Promise<LessonText> {
  const entry = await getEntry('lessons', `${lesson.id}/${language}`);
  if (!entry) throw new Error(`${lesson.folder} has no ${language}.mdx.`);
  return entry;
}

export async function lessonTitle(lesson: LessonFolder, language: Language): Promise<string> {
  return (await lessonText(lesson, language)).data.title;
}

/** The title that the text gives an exercise. A main exercise has none of its own. */
export function exerciseTitle(exercise: ExerciseFolder, language: Language): string | undefined {
  if (exercise.slug === MAIN) return undefined;
  const { folder, text } = findLesson(exercise.lessonId);
  const start = `name="${exercise.slug}" title="`;
  const title = text[language].split(start)[1]?.split('"')[0];
  if (!title) throw new Error(`${folder}/${language}.mdx has no <Exercise ${start}…">.`);
  return title;
}
