import { readFileSync } from 'node:fs';
import type { Language } from '#common/words.ts';
import type { LessonFolder } from './catalogue.ts';
import { forReader, regionOf } from './source-text.ts';

export interface ListingSource {
  file: string;
  region?: string;
}

/** What a `<Listing>` shows. */
export function listingCode(
  lesson: LessonFolder,
  { file, region }: ListingSource,
  language: Language,
): string {
  const path = file.startsWith('games/') ? `src/${file}` : `${lesson.folder}/${file}`;
  const source = readFileSync(path, 'utf8');
  const code = region ? regionOf(source, region) : source;
  if (code === undefined) throw new Error(`${path} has no "// #region ${region}".`);
  return forReader(code, language);
}

export function listingsOf({ text }: LessonFolder): ListingSource[] {
  const tags = text.en.matchAll(/<Listing file="([^"]+)"(?: region="([^"]+)")?/g);
  return [...tags].map(([, file, region]) => ({ file, region }));
}

/** Its name in the lesson's runs.ts. */
export function listingName({ file, region }: ListingSource): string {
  return region ?? file;
}

export function listingKey(lesson: LessonFolder, source: ListingSource): string {
  return `${lesson.id}#${listingName(source)}`;
}
