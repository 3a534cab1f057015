import { expect, it } from 'vitest';
import { handInFrom, isDisputed, markOf, mistakesIn } from '#features/class/hand-in.ts';
import { emptyRecord, type ExerciseRecord } from '#storage/exercise-record.ts';

const ID = 'blocks/rotate';

function handIn(record: Partial<ExerciseRecord>, mistake?: string) {
  const lessons = { [ID]: { ...emptyRecord(), ...record } };
  const made = handInFrom(
    { name: '', lessons, memories: {}, ownRules: {}, setAside: [] },
    'a.json',
  );
  const answer = made.answers.get(ID);
  const failing = mistake ? { kind: mistake, message: mistake } : undefined;
  if (answer) answer.checked = { code: '', failing };
  return made;
}

it.each([
  [{ sawSolution: true }, undefined, 'untouched', false],
  [{ draft: 'a' }, 'mirror', 'tried', false],
  [{ draft: 'a' }, undefined, 'passed', false],
  [{ passedCode: 'a' }, 'mirror', 'tried', true],
  [{ draft: 'a', sawSolution: true }, undefined, 'passed-with-solution', false],
  [{ passedCode: 'a', sawSolution: true, passedUnaided: true }, undefined, 'passed', false],
])('marks %j with the mistake %s as %s', (record, mistake, mark, disputed) => {
  const answer = handIn(record, mistake).answers.get(ID);
  expect([markOf(answer), !!answer && isDisputed(answer)]).toEqual([mark, disputed]);
});

it('checks the code that passed before a later draft, and a run that had no draft', () => {
  const candidates = (record: Partial<ExerciseRecord>) =>
    handIn(record).answers.get(ID)?.candidates;
  expect(candidates({ passedCode: 'a', draft: 'b' })).toEqual(['a', 'b']);
  expect(candidates({ passedCode: 'a', draft: 'a' })).toEqual(['a']);
  expect(candidates({ history: [{ code: 'c', passed: false, at: 0 }] })).toEqual(['c']);
});

it('lists the most common mistake first', () => {
  const handIns = ['rare', 'common', undefined, 'common'].map((kind) =>
    handIn({ draft: 'a' }, kind),
  );
  expect(mistakesIn(handIns, ID).map(({ kind, pupils }) => [kind, pupils.length])).toEqual([
    ['common', 2],
    ['rare', 1],
  ]);
});
