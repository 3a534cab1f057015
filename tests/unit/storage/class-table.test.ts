import { describe, expect, it } from 'vitest';
import { deciding, markOf } from '#features/class/answer.ts';
import { mistakesIn } from '#features/class/common-mistakes.ts';
import { concernsAbout } from '#features/class/concern.ts';
import { handInFrom } from '#features/class/hand-in.ts';
import { answerOf, passedCount, pupilsIn } from '#features/class/pupil.ts';
import { emptyRecord, type ExerciseRecord } from '#storage/exercise-record.ts';
import { emptyWork } from '#storage/live/changes.ts';
import { nameKey } from '#storage/live/names.ts';

const ID = 'blocks/rotate';

/** Code that starts with 'right' passes. Any other fails, with itself as the message. */
function handIn(record: Partial<ExerciseRecord>, name = '', savedAt?: number) {
  const lessons = { [ID]: { ...emptyRecord(), ...record } };
  const work = { ...emptyWork(name), lessons };
  const made = handInFrom(work, 'a.json', savedAt);
  for (const answer of made.answers.values()) {
    answer.checked = deciding(
      answer.candidates.map(({ origin, code }) => ({
        origin,
        code,
        failing: code.startsWith('right') ? undefined : { message: { en: code, zh: code } },
      })),
    );
  }
  return made;
}

const rows = (...handIns: ReturnType<typeof handIn>[]) => pupilsIn(handIns, new Set());
const ran = (code: string, at: number) => ({ code, passed: false, at });

it.each([
  [{ sawSolution: true }, 'untouched', undefined],
  [{ draft: 'wrong' }, 'tried', 'wrong'],
  [{ history: [ran('wrong', 1)] }, 'tried', 'wrong'],
  [{ draft: 'right' }, 'passed', 'right'],
  [{ passedCode: 'right', draft: 'wrong' }, 'passed', 'right'],
  [{ passedCode: 'old', draft: 'wrong' }, 'lapsed', 'old'],
  [{ passedCode: 'old', draft: 'right' }, 'passed', 'right'],
  [{ draft: 'right', sawSolution: true }, 'passed-with-solution', 'right'],
  [{ passedCode: 'right', sawSolution: true, passedUnaided: true }, 'passed', 'right'],
  [{ puzzleCode: 'right' }, 'passed-with-solution', 'right'],
  [{ puzzleCode: 'right', draft: 'wrong' }, 'passed-with-solution', 'right'],
  [{ puzzleCode: 'right', passedCode: 'right too' }, 'passed-with-solution', 'right too'],
  [{ puzzleCode: 'right', passedCode: 'right too', passedUnaided: true }, 'passed', 'right too'],
  [
    { puzzleCode: 'right', passedCode: 'old', passedUnaided: true },
    'passed-with-solution',
    'right',
  ],
  [{ puzzleCode: 'made up' }, 'lapsed', 'made up'],
])('marks %j as %s', (record, mark, code) => {
  const answer = handIn(record).answers.get(ID);
  expect([markOf(answer), answer?.checked?.code]).toEqual([mark, code]);
});

it('puts pupils under a mistake only if its words are their own, the most common first', () => {
  const drafts = ['no `indx`', 'no `colum`', 'right', 'no `colum`'];
  const pupils = rows(...drafts.map((draft, n) => handIn({ draft }, `Pupil ${n}`)));
  expect(
    mistakesIn(pupils, ID).map(({ message, pupils }) => [message.en, pupils.map((p) => p.label)]),
  ).toEqual([
    ['no `colum`', ['Pupil 1', 'Pupil 3']],
    ['no `indx`', ['Pupil 0']],
  ]);
});

describe('files with one name', () => {
  const monday = () => handIn({ history: [ran('wrong', 1)] }, 'Pupil A', 1);
  const tuesday = () => handIn({ history: [ran('wrong!', 2), ran('wrong', 1)] }, 'Pupil A', 2);
  const friday = () => handIn({ history: [ran('wrong!!', 3), ran('wrong!', 2)] }, 'pupil a', 3);

  it('are one pupil if they have a common past, in whatever order they come', () => {
    const pupils = rows(monday(), friday(), tuesday());
    expect(pupils).toMatchObject([{ label: 'Pupil A', saves: { length: 3 } }]);
    expect(mistakesIn(pupils, ID)).toMatchObject([
      { message: { en: 'wrong!!' }, pupils: { length: 1 } },
    ]);
  });

  it('are told apart if they have none, until the teacher joins them', () => {
    const files = [monday(), handIn({ passedCode: 'old' }, 'Pupil A'), tuesday()];
    const pupils = rows(...files);
    expect(pupils.map(({ label, saves }) => [label, saves.length])).toEqual([
      ['Pupil A (1)', 2],
      ['Pupil A (2)', 1],
    ]);
    expect(concernsAbout(pupils, ID)).toMatchObject([{ who: 'Pupil A (2)' }]);
    expect(pupilsIn(files, new Set([nameKey('Pupil A')]))).toMatchObject([{ label: 'Pupil A' }]);
  });

  it('keep a pass that is only in the file with the earlier date', () => {
    const passed = handIn({ passedCode: 'right', history: [ran('wrong', 1)] }, 'Pupil A', 1);
    const [pupil] = rows(passed, tuesday());
    expect([markOf(answerOf(pupil, ID)), passedCount(pupil, [{ id: ID }])]).toEqual(['passed', 1]);
  });

  it('never take in another name, even with a common past', () => {
    expect(rows(monday(), handIn({ history: [ran('wrong', 1)] }, 'Pupil B'))).toHaveLength(2);
  });
});
