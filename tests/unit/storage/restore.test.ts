import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { emptyRecord, type ExerciseRecord } from '#storage/exercise-record.ts';
import { mergeRecords } from '#storage/merge-record.ts';
import { freshBrowser } from './browser.ts';

function record(draft: string | undefined, editedAt: number, ...runs: string[]): ExerciseRecord {
  const history = runs.map((code) => ({ code, passed: false, at: editedAt }));
  return { ...emptyRecord(), draft, editedAt, history };
}

it.each([
  ['the PC has no draft', record(undefined, 0), record('b', 1), 'b', false],
  ['the file has no draft', record('a', 1), record(undefined, 0), 'a', false],
  ['the file went on from the PC', record('a', 1, 'a'), record('b', 2, 'a'), 'b', false],
  ['the PC went on from the file', record('b', 2, 'a'), record('a', 1, 'a'), 'b', false],
  ['only a clock favours the file', record('a', 1), record('b', 2), 'a', true],
  ['only a clock favours the PC', record('a', 2), record('b', 1), 'a', true],
  ['the clock and the runs disagree', record('a', 2, 'a'), record('b', 1, 'a'), 'a', true],
  ['the PC went back to an old run', record('a', 1, 'b', 'a'), record('b', 2, 'b', 'a'), 'a', true],
])('when %s', (_, here, file, draft, undecided) => {
  expect(mergeRecords(here, file)).toMatchObject({ record: { draft }, undecided });
});

it('loses no draft or passing answer, and loading twice adds nothing', async () => {
  const code = fc.nat(40).map(String);
  const maybe = fc.option(code, { nil: undefined });
  const at = fc.nat(5);
  const anyRecord = fc.record({
    draft: maybe,
    editedAt: at,
    passedCode: maybe,
    sawSolution: fc.boolean(),
    passedUnaided: fc.boolean(),
    history: fc.array(fc.record({ code, passed: fc.boolean(), at }), { maxLength: 8 }),
    spares: fc.array(fc.record({ code, at }), { maxLength: 8 }),
  });
  const precious = (one: ExerciseRecord) =>
    [one.draft, one.passedCode, ...one.spares.map((spare) => spare.code)].filter(Boolean);
  const all = (one: ExerciseRecord) =>
    new Set([...precious(one), ...one.history.map((r) => r.code)]);
  await fc.assert(
    fc.property(anyRecord, anyRecord, (here, file) => {
      const merged = mergeRecords(here, file).record;
      for (const text of [...precious(here), ...precious(file)])
        expect(all(merged)).toContain(text);
      expect(all(mergeRecords(merged, file).record)).toEqual(all(merged));
    }),
    { seed: 3, numRuns: 3000 },
  );
});

it.each([
  ['blocks', '120', '90', '120'],
  ['snake', '9', '10', '10'],
  ['snake', '9', '0', '9'],
  ['puzzle', '30', '24', '24'],
  ['puzzle', '24', '30', '24'],
  ['puzzle', '24', '', '24'],
  ['puzzle', '', '24', '24'],
])(
  'keeps the better best of %s, from %j here and %j in the file',
  async (game, here, file, best) => {
    const { page } = await freshBrowser();
    page.writeGameMemory(game, here);
    expect(page.restoreWork({ ...page.gatherWork(), memories: { [game]: file } })).toEqual([]);
    expect(page.readGameMemory(game)).toBe(best);
    expect(page.listSetAside()).toEqual([]);
  },
);

it('lets the reader choose the file’s versions, and keeps the PC’s', async () => {
  const { page } = await freshBrowser();
  const write = (text: string): void => {
    page.openExerciseWork('blocks/score').saveDraft(text);
    page.writeOwnRule('blocks', 'score', text);
    page.writeGameMemory('aeroplane', text);
  };
  const inUse = () => [
    page.openExerciseWork('blocks/score').read().draft,
    page.readOwnRules('blocks').score,
    page.readGameMemory('aeroplane'),
  ];
  write('file');
  const saved = page.gatherWork();
  write('here');

  const differences = page.restoreWork(saved);
  expect(inUse()).toEqual(['here', 'here', 'here']);
  for (const difference of differences) difference.choose('file');
  expect(inUse()).toEqual(['file', 'file', 'file']);
  expect(page.openExerciseWork('blocks/score').read().spares).toMatchObject([{ code: 'here' }]);
  expect(page.listSetAside().filter(({ text }) => text === 'here')).toHaveLength(2);
});
