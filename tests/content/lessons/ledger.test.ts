import { describe, expect, test } from 'vitest';
import { findLesson, lessonsOf, selectedLessons } from '#build/catalogue.ts';
import { constructsIn } from '#build/constructs.ts';
import { codeIn, constructsOf, FIRST_COURSE, leanedOn } from '#build/lesson-constructs.ts';
import { LANGUAGES, say } from '#common/words.ts';
import { LEDGER } from '#content/ledger.ts';

describe.for(selectedLessons)('$id', (lesson) => {
  test('its code uses nothing that has not been explained by then', () => {
    const own = lessonsOf(lesson.course);
    const before = lesson.course === FIRST_COURSE ? [] : lessonsOf(FIRST_COURSE);
    const read = [...before, ...own.slice(0, own.indexOf(lesson) + 1)].map(({ id }) => id);
    const asides = [...lesson.text.en.matchAll(/<Same code="([^"]*)"/g)].map(([, code]) => code);
    const untaught = [...constructsOf(lesson, [...codeIn(lesson), ...asides])].filter(
      (construct) => !LEDGER[construct]?.lessons.some((id) => read.includes(id)),
    );
    expect(untaught, 'explain it, and enter it in src/content/ledger.ts').toEqual([]);
  });
});

test.for(LANGUAGES)('the %s text has each explanation that the ledger promises', (language) => {
  const missing = Object.entries(LEDGER).flatMap(([construct, entry]) =>
    entry!.lessons.flatMap((id) => {
      // Teachers' notes and hints are not read by everyone.
      const text = findLesson(id).text[language].replace(/^---[^]*?\n---|<Hint>[^]*?<\/Hint>/g, '');
      return text.includes(say(entry!.says, language)) ? [] : `${construct} in ${id}`;
    }),
  );
  expect(missing).toEqual([]);
});

test('constructs are told apart, and one that the ledger lacks still has a name', () => {
  const code = 'for (const n of [-1]) if (!n) list.push(n % 2 ? -n : () => n);';
  expect([...constructsIn(code)].sort()).toEqual(
    ['!', '%', 'ArrowFunction', 'ConditionalExpression', 'array', 'call', 'const', 'for of']
      .concat(['if without braces', 'minus sign', 'negative number', 'number', 'push'])
      .sort(),
  );
});

test('a course leans on a lesson from the first place that its code needs it', () => {
  const needs = (course: string, id: string) =>
    leanedOn(course).find(({ needs }) => needs.some((lesson) => lesson.id === id))?.from.id;
  expect(needs('puzzle', 'start/loops')).toBe('puzzle/board');
  expect(needs('snake', 'start/arrays')).toBe('snake/grid');
  expect(needs('aeroplane', 'start/arrays')).toBe('aeroplane/new-game');
});
