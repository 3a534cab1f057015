import { describe, expect, test } from 'vitest';
import { courses, gameCourses, lessons, lessonsOf, selectedLessons } from '#build/catalogue.ts';
import { exerciseCode } from '#build/exercise-code.ts';
import { coreCodeOf } from '#build/lesson-names.ts';
import { MAIN } from '#common/exercise-id.ts';
import { LANGUAGES } from '#common/words.ts';
import { loadFigures } from '#components/figures/registry.ts';
import { CHINESE_NAMES } from '#content/names.ts';
import { ENTRIES, entryForCode } from '#content/reference/sections.ts';

const LONGEST = { en: 80, zh: 150 };
const PARTS = /<(Play|Step|Predict|Lab|Exercise|Challenge|Original)\b[^>]*>([^]*?)<\/\1>/g;

const PAGES = [
  'my-work',
  'class',
  'teachers',
  'studio',
  ...courses.map(({ id }) => id),
  ...gameCourses.map(({ id }) => `play/${id}`),
  ...lessons.map(({ id }) => id),
  ...ENTRIES.map(({ id }) => `reference#${id}`),
];

function proseOf(part: string) {
  return part
    .replace(/<(Hint|Because)>[^]*?<\/\1>/g, '')
    .replace(/^\|.*/gm, '')
    .replace(/`[^`]*`/g, 'x')
    .replace(/<[^>]*>|\]\([^)]*\)/g, '');
}

describe.for(selectedLessons.map((lesson) => [lesson.id, lesson] as const))('%s', ([, lesson]) => {
  const read = (language: string) => lesson.text[language];
  const outline = (language: string) =>
    [...read(language).matchAll(/<([A-Z]\w+)((?: (?:name|file|region)="[^"]*")*)/g)].map(
      ([, name, source]) => name + source,
    );

  test('has every part of a lesson, the same in both languages', () => {
    expect(outline('zh')).toEqual(outline('en'));
    const names = outline('en').map((tag) => tag.split(' ')[0]);
    expect(names).toContain('Figure');
    const order = names
      .filter((name) => !['Figure', 'Listing', 'Flowchart'].includes(name))
      .join(' ');
    // The main exercise has a place of its own. The others go wherever they are taught.
    const main = lesson.opening.slug === MAIN ? ' Lab( Hint){3,}' : '';
    const challenges = `( Challenge( Hint)+)${main || lesson.hasPrograms ? '+' : '*'}`;
    const aside = lesson.course === 'start' ? ' Elsewhere( Same)+' : ' Original';
    // In a lesson of several tasks, the prediction too stands where it is taught.
    const [steps, predict] = ['( Step){3,6}', ' Predict Because'];
    const parts = order.replace(/ Exercise( Hint)*| WarmUp( Hint)+/g, '');
    expect(parts).toContain(predict);
    expect(main ? parts : parts.replace(predict, '')).toMatch(
      new RegExp(`^Play${steps}${main && predict}${main}${challenges}${aside}$`),
    );
  });

  test.runIf(lesson.opening.slug === MAIN)(
    'has one to three warm-ups, before its main exercise',
    () => {
      const order = lesson.exercises.map(({ slug, role }) => (slug === MAIN ? slug : role));
      // Any other core exercise may stand between any two parts.
      expect(order.filter((part) => part !== 'core').join(' ')).toMatch(
        /^(warm-up ){1,3}main challenge$/,
      );
    },
  );

  test('has a flowchart if its main exercise branches or loops', () => {
    const { solution } = lesson.hasPrograms ? { solution: '' } : exerciseCode(lesson.opening, 'en');
    const charts = outline('en').filter((tag) => tag.startsWith('Flowchart')).length;
    expect(charts).toBeLessThanOrEqual(1);
    if (/\b(if|for|while) \(/.test(solution)) expect(charts).toBe(1);
  });

  test.runIf(lesson.opening.slug === MAIN)(
    'every English name in its core exercises has a meaning in Chinese',
    () => {
      const code = coreCodeOf(lesson).replace(/'[^']*'/g, '');
      const unknown = [...new Set(code.match(/[A-Za-z]\w+/g))].filter(
        (name) =>
          !CHINESE_NAMES.has(name) &&
          !entryForCode(name, false) &&
          !entryForCode(`Math.${name}`, false),
      );
      expect(
        unknown.filter((name) => name !== 'Math'),
        'add it to src/content/names.ts',
      ).toEqual([]);
    },
  );

  test('names only figures that figure.ts exports', async () => {
    const named = [...read('en').matchAll(/<Figure name="([^"]*)"/g)].map(([, name]) => name);
    expect(Object.keys(await loadFigures(lesson.folder))).toEqual(expect.arrayContaining(named));
  });

  test.for(LANGUAGES)('the %s text links only to pages that exist', (language) => {
    const prose = read(language).replace(/`[^`]*`/g, '');
    const targets = [...prose.matchAll(/\]\(([^)]*)\)/g)].map(([, target]) => target);
    const broken = targets.filter(
      (target) => !PAGES.includes(target) && !target.startsWith('https://'),
    );
    expect(broken, 'link to a lesson by its id, such as (puzzle/board)').toEqual([]);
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

test.for(gameCourses)('$id: the table of the article’s steps names real lessons', (course) => {
  const slugs = lessonsOf(course.id).map(({ slug }) => slug);
  const named = course.steps.map(({ lesson }) => lesson.split('/').at(-1));
  expect(slugs).toEqual(expect.arrayContaining(named));
});
