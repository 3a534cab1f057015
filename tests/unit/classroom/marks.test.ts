import { signal } from '@preact/signals';
import Papa from 'papaparse';
import readExcelFile from 'read-excel-file/universal';
import { describe, expect, it } from 'vitest';
import type { ExerciseOutline, Outline } from '#components/classroom/outline.ts';
import { deciding } from '#features/class/answer.ts';
import type { ClassStore } from '#features/class/class-store.ts';
import { handInFrom } from '#features/class/hand-in.ts';
import { fullMarks, scoreOf } from '#features/class/marks/points.ts';
import { progressSheet, workbookSheets } from '#features/class/marks/sheets.ts';
import type { Pupil } from '#features/class/pupil.ts';
import { csvForExcel } from '#storage/csv.ts';
import { emptyRecord } from '#storage/exercise-record.ts';
import type { ExerciseWork } from '#storage/exercise-work.ts';
import { emptyGame } from '#storage/game-record.ts';
import { emptyWork } from '#storage/live/changes.ts';
import { FIRST_SCHEME, type Review } from '#storage/live/marking.ts';
import type { Work } from '#storage/work.ts';
import { workbookOf } from '#storage/xlsx.ts';
import { freshBrowser } from '../storage/browser.ts';

const EXERCISES = ['a', 'b', 'c'].map((id) => ({ id, title: id, role: 'core' }) as ExerciseOutline);
const ALONE = { ...emptyRecord(), passedCode: 'right', passedUnaided: true };

/** Only the code 'right' passes. */
function pupilWith(name: string, ...works: Partial<Work>[]): Pupil {
  const saves = works.map((work) => handInFrom({ ...emptyWork(name), ...work }, 'a.json'));
  const failing = { message: { en: 'wrong', zh: '错' } };
  for (const answer of saves.flatMap(({ answers }) => [...answers.values()])) {
    answer.checked = deciding(
      answer.candidates.map((each) => (each.code === 'right' ? each : { ...each, failing })),
    );
  }
  return { key: name, name, label: name, saves };
}

describe('points', () => {
  const STEPS: Record<string, (work: ExerciseWork) => void> = {
    pass: (work) => work.recordRun('right', true),
    fail: (work) => work.recordRun('wrong', false),
    lapse: (work) => work.recordRun('once right', true),
    hint: (work) => work.markSawHint(),
    puzzle: (work) => work.recordPuzzle('right'),
    answer: (work) => work.markSawSolution(),
  };

  it.each([
    ['fail pass', 'alone', 4],
    ['pass hint puzzle answer fail', 'alone', 4],
    ['hint pass', 'hints', 3],
    ['hint pass answer pass', 'hints', 3],
    ['hint puzzle', 'puzzle', 2],
    ['puzzle pass', 'puzzle', 2],
    ['puzzle answer pass', 'puzzle', 2],
    ['hint answer pass', 'answer', 1],
    ['answer puzzle', 'answer', 1],
    ['answer fail', undefined, 0],
    ['lapse', undefined, 0],
  ])('for "%s" are those of %s', async (steps, kind, points) => {
    const { page } = await freshBrowser();
    for (const step of steps.split(' ')) STEPS[step](page.openExerciseWork('a'));
    const score = scoreOf(pupilWith('Ann', page.gatherWork()), [{ id: 'a' }], FIRST_SCHEME);
    expect([score.kinds, score.points]).toEqual([[kind], points]);
  });

  it('come from the file with the best pass', () => {
    const files = [{ ...ALONE, sawHint: true }, ALONE].map((a) => ({ lessons: { a } }));
    expect(scoreOf(pupilWith('Ann', ...files), EXERCISES, FIRST_SCHEME).points).toBe(4);
  });

  it('add up as decimals do', () => {
    const scheme = { exercises: [], points: { alone: 0.1, hints: 0, puzzle: 0, answer: 0 } };
    const ann = pupilWith('Ann', { lessons: { a: ALONE, b: ALONE, c: ALONE } });
    expect([scoreOf(ann, EXERCISES, scheme).points, fullMarks(EXERCISES, scheme)]).toEqual([
      0.3, 0.3,
    ]);
  });
});

describe('the exports', () => {
  const COMMENT = '=好 <b> & "more"\nplease';

  function storeIn(language: Outline['language'], comment = COMMENT): ClassStore {
    const lessons = { a: ALONE, b: { ...ALONE, sawHint: true }, c: ALONE };
    const games = { pong: { ...emptyGame('+Pong'), draft: '' } };
    const pupils = [{ ...pupilWith('=1+1', { lessons, games }), number: '007' }, pupilWith('王伟')];
    const courses = [{ id: 'blocks', title: 'Blocks', exercises: EXERCISES }];
    const scheme = signal({ ...FIRST_SCHEME, exercises: ['b', 'gone', 'a'] });
    const reviewOf = (): Review => ({ mark: 8.5, comment });
    return {
      ...{ outline: { language, courses }, exercises: EXERCISES },
      ...{ pupils: signal(pupils), feed: { scheme, reviewOf } },
    } as unknown as ClassStore;
  }

  const readBack = async (store: ClassStore) =>
    readExcelFile(await workbookOf(workbookSheets(store)));

  it('give a CSV in which no name is a formula', () => {
    const csv = csvForExcel(progressSheet(storeIn('en')));
    expect(Papa.parse(csv, { header: true, skipEmptyLines: true })).toMatchObject({
      errors: [],
      data: [
        { Pupil: "'=1+1", Number: "'007", Points: '7', Alone: '1', 'Marks for games': '8.5' },
        { Pupil: '王伟', Number: '', Points: '0', Alone: '0', 'Marks for games': '' },
      ],
    });
  });

  it.each(['en', 'zh'] as const)('give a workbook in %s that reads back', async (language) => {
    const [marks, progress, games] = (await readBack(storeIn(language))).map(({ data }) => data);
    expect(marks[0].slice(-2)).toEqual(['Blocks · a', 'Blocks · b']);
    expect(marks.slice(1)).toEqual([
      ['007', '=1+1', 7, 8, 1, 1, 0, 0, 8.5, 4, 3],
      [null, '王伟', 0, 8, 0, 0, 0, 0, null, 0, 0],
    ]);
    expect(progress[1][3]).toBe({ en: 'Passed with hints', zh: '看提示后通过' }[language]);
    expect(games[1]).toEqual(['007', '=1+1', '+Pong', 8.5, COMMENT]);
  });

  it('say what marks cannot prove, and leave out what a workbook cannot hold', async () => {
    const [, , games, notes] = await readBack(storeIn('en', 'a\0\v\uffffb'));
    expect(games.data[1][4]).toBe('ab');
    expect(notes.data.at(-1)?.[0]).toContain('not signed');
  });
});
