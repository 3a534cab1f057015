import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { courses, lessons, lessonsOf } from '#build/catalogue.ts';
import { LANGUAGES } from '#common/words.ts';

const LONGEST = { en: 80, zh: 150 };
const PARTS = /<(Play|Step|Predict|Lab|Further|Original)\b[^>]*>([^]*?)<\/\1>/g;

function proseOf(part: string) {
  return part
    .replace(/<(Hint|Because)>[^]*?<\/\1>/g, '')
    .replace(/`[^`]*`/g, 'x')
    .replace(/<[^>]*>|\]\([^)]*\)/g, '');
}

describe.for(lessons.map((lesson) => [lesson.id, lesson] as const))('%s', ([, lesson]) => {
  const read = (language: string) => readFileSync(`${lesson.folder}/${language}.mdx`, 'utf8');
  const outline = (language: string) =>
    [...read(language).matchAll(/<([A-Z]\w+)((?: (?:name|file|region)="[^"]*")*)/g)].map(
      ([, name, source]) => name + source,
    );

  test('has every part of a lesson, the same in both languages', () => {
    expect(outline('zh')).toEqual(outline('en'));
    const names = outline('en').map((tag) => tag.split(' ')[0]);
    expect(names).toContain('Figure');
    expect(names.filter((name) => name !== 'Figure' && name !== 'Listing').join(' ')).toMatch(
      /^Play( Step){3,6} Predict Because Lab( Hint){3,} Further Original$/,
    );
  });

  test.for(LANGUAGES)(
    'the %s text is in short parts, with code only from real files',
    (language) => {
      expect(read(language)).not.toContain('```');
      for (const [, , part] of read(language).matchAll(PARTS)) {
        const units = language === 'en' ? /\S+/g : /\p{Script=Han}|\w+/gu;
        expect(proseOf(part).match(units)?.length, part).toBeLessThanOrEqual(LONGEST[language]);
        expect(part.split(/<Figure |<Listing /).length, part).toBeLessThanOrEqual(2);
      }
    },
  );
});

test.for(courses)('$id: the table of the article’s steps names real lessons', (course) => {
  const slugs = lessonsOf(course.id).map(({ slug }) => slug);
  const named = course.steps.map(({ lesson }) => lesson.split('/').at(-1));
  expect(slugs).toEqual(expect.arrayContaining(named));
});
