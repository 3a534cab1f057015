import { getEntry, type CollectionEntry } from 'astro:content';
import type { Language } from '#common/words.ts';
import type { LessonFolder } from './catalogue.ts';

export type LessonText = CollectionEntry<'lessons'>;

export async function lessonText(lesson: LessonFolder, language: Language): Promise<LessonText> {
  const entry = await getEntry('lessons', `${lesson.id}/${language}`);
  if (!entry) throw new Error(`${lesson.folder} has no ${language}.mdx.`);
  return entry;
}

export async function lessonTitle(lesson: LessonFolder, language: Language): Promise<string> {
  return (await lessonText(lesson, language)).data.title;
}
