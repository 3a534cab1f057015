import { expect, it } from 'vitest';
import { nextLesson } from '#components/work/next-lesson.ts';
import { freshBrowser } from './browser.ts';

const IDS = ['a/1', 'a/2', 'a/3', 'b/1', 'b/2'];
const MARKS = { '-': 'untouched', t: 'tried', p: 'passed', h: 'passed-with-solution' } as const;

it.each([
  ['-----', undefined, 'a/1'],
  ['pt---', 'a/2', 'a/2'],
  ['ph---', 'a/2', 'a/3'],
  ['pp---', 'a/1', 'a/3'],
  ['t--t-', 'a/1', 'a/1'],
  ['p----', 'b/2', 'a/2'],
  ['---p-', 'gone/1', 'b/2'],
  ['p-p--', 'a/3', 'a/2'],
  ['ppp--', 'a/3', 'b/1'],
  ['p-ppp', 'b/2', 'a/2'],
  ['ppppp', 'b/2', undefined],
])('with %s and the place %s, goes on with %s', (marks, place, next) => {
  const lessons = IDS.map((id, n) => ({ id, progress: MARKS[marks[n] as keyof typeof MARKS] }));
  expect(nextLesson(lessons, place)?.id).toBe(next);
});

it('takes the place from work, not from a look', async () => {
  const { page } = await freshBrowser();
  page.openExerciseWork('blocks/rotate/mirror').saveDraft('code');
  page.openExerciseWork('snake/wrap').read();
  expect(page.lastPlace()).toBe('blocks/rotate');
});
