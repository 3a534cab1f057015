import { expect, it } from 'vitest';
import { emptyRecord, progressIn, type ExerciseRecord } from '#storage/exercise-record.ts';
import { mergeRecords } from '#storage/merge-record.ts';
import { parseWorkFile, workFileText } from '#storage/work-file.ts';
import { freshBrowser } from './browser.ts';

const record = (fields: Partial<ExerciseRecord>): ExerciseRecord => ({
  ...emptyRecord(),
  ...fields,
});
const runOf = (code: string, passed = false) => ({ code, passed, at: 1 });

it('keeps a solved puzzle, from either side', () => {
  const [solved, tried] = [record({ puzzleCode: 'lines' }), record({ draft: 'mine' })];
  for (const merged of [mergeRecords(solved, tried), mergeRecords(tried, solved)]) {
    expect(merged.record).toMatchObject({ draft: 'mine', puzzleCode: 'lines', spares: [] });
    expect(progressIn(merged.record)).toBe('passed-with-solution');
  }
});

it('carries a solved puzzle in a work file', async () => {
  const { page } = await freshBrowser();
  page.openExerciseWork('blocks/rotate').recordPuzzle('lines');
  const reading = parseWorkFile(workFileText(page.gatherWork(), new Date(0)));
  expect(reading.ok && reading.work.lessons['blocks/rotate'].puzzleCode).toBe('lines');
});

it('keeps the draft and the pass that give way as spares, though both are among the runs', () => {
  const here = record({ draft: 'here', passedCode: 'right here' });
  const history = [runOf('file'), runOf('right there', true)];
  const file = record({ draft: 'file', passedCode: 'right there', history });
  const { spares } = mergeRecords(here, file).record;
  expect(spares.map(({ code }) => code)).toEqual(['file', 'right there']);
});

const ALONE = { passedCode: 'right', passedUnaided: true };

it.each([
  ['a hint', { sawHint: true }, { draft: 'mine' }, { sawHint: true }],
  ['a pass with hints', { ...ALONE, sawHint: true }, {}, { sawHint: true }],
  ['a pass alone over a hint elsewhere', ALONE, { sawHint: true }, { sawHint: undefined }],
  ['a puzzle solved first', { puzzleFirst: true }, { sawSolution: true }, { puzzleFirst: true }],
  ['the failed runs of the draft in use', { draft: 'mine', failedRuns: 3 }, {}, { failedRuns: 3 }],
])('keeps %s, from either side', (_, one, other, expected) => {
  expect(mergeRecords(record(one), record(other)).record).toMatchObject(expected);
  expect(mergeRecords(record(other), record(one)).record).toMatchObject(expected);
});

it('carries hints and failed runs in a work file', async () => {
  const { page } = await freshBrowser();
  const work = page.openExerciseWork('blocks/rotate');
  work.markSawHint();
  work.recordPuzzle('lines');
  for (const passed of [false, true, false, false]) work.recordRun('code', passed);
  expect(parseWorkFile(workFileText(page.gatherWork(), new Date(0)))).toMatchObject({
    work: { lessons: { 'blocks/rotate': { sawHint: true, puzzleFirst: true, failedRuns: 2 } } },
  });
});
