import { describe, expect, test } from 'vitest';
import { exerciseCode } from '#build/exercise-code.ts';
import { findExercise, functionExercises } from '#build/catalogue.ts';
import { exerciseWorker } from '#build/worker-bundle.ts';
import { spliced } from '#runner/compiler/edits/edit.ts';
import { checkOn } from '#runner/host/check-code.ts';
import { findEdit } from '#runner/host/find-edit.ts';
import { someSlipsOf } from './support/mutants.ts';
import { withWorker } from './support/workers.ts';

async function search(id: string, source: string, interrupt?) {
  const folder = findExercise(id);
  const { task, solution } = exerciseCode(folder, 'en');
  return withWorker(await exerciseWorker(folder), (worker) => {
    const found = findEdit(worker, { source, task, solution });
    interrupt?.(worker);
    return found;
  });
}

const grade = (test: string) => `function grade(score: number) {
  if (score >= 90) return 'excellent';
  if (score >= 80) return 'good';
  if (score >= 70) return 'fair';
  return ${test} ? 'pass' : 'fail';
}`;
const rotate = (cell: string) => `const rotate = (piece: Grid): Grid =>
  piece.map((cells, r) => cells.map((_, c: number) => ${cell}));`;
const cellOf = (row: string) =>
  `export default function (index: number) { return { row: ${row}, col: index % 3 } as Cell; }`;

describe('the most natural edit is the one found', () => {
  // prettier-ignore
  test.for([
    ['snake/else-if', grade, 'score > 60', '>', 'score >= 60'],
    ['snake/else-if', grade, 'score >= 61', '61', 'score >= 60'],
    ['snake/else-if', grade, 'score > 59', '> 59', 'score >= 60'],
    ['snake/else-if', grade, 'score >= 60 && score % 2 === 0', '&& score % 2 === 0', 'score >= 60'],
    ['blocks/rotate', rotate, 'piece[c][2 - c]', 'c', 'piece[c][2 - r]'],
    ['blocks/rotate', rotate, 'piece[2 - r][c]', '2 - r][c', 'piece[c][2 - r]'],
    ['blocks/rotate', rotate, 'piece[c]![cells.length - r]', 'cells.length - r', 'piece[c]![cells.length - r - 1]'],
    ['puzzle/board', cellOf, 'Math.ceil(index / 3)', 'ceil', 'Math.floor(index / 3)'],
    ['puzzle/board', cellOf, 'index - index % 3 / 3', 'index - index % 3', '(index - index % 3) / 3'],
    ['puzzle/board', cellOf, 'Math.floor(index / 3) + 1', '+ 1', 'Math.floor(index / 3)'],
  ])('$0: $2', async ([id, write, wrong, place, right]) => {
    const source = write(wrong);
    const edit = await search(id, source);
    expect(spliced(source, edit.splices)).toBe(write(right));
    expect(source.slice(edit.place.start, edit.place.end)).toBe(place);
  });
});

test('an endless loop is mended, though most edits leave it endless', async () => {
  const write = (step: string) => `function cellOf(index) {
    let row = 0
    for (let left = index; left >= 3; left ${step} 3) row++
    return { row, col: index % 3 }
  }`;
  const edit = await search('puzzle/board', write('+='));
  expect(spliced(write('+='), edit.splices)).toBe(write('-='));
});

test('two slips give none, and a search that is cut short does not say so', async () => {
  const source = grade('score > 60').replace('>= 90', '> 90');
  expect(await search('snake/else-if', source)).toBe('none');
  expect(await search('snake/else-if', source, (worker) => worker.close())).toBe('unfinished');
});

test('nine in ten slips in model answers are found, on their own line', async () => {
  const onItsLine = [];
  for (const folder of functionExercises()) {
    const { task, solution } = exerciseCode(folder, 'en');
    await withWorker(await exerciseWorker(folder), async (worker) => {
      for (const { code, line } of someSlipsOf(solution, 2)) {
        if ((await checkOn(() => worker, code, task)).status !== 'failed') continue;
        const { place } = await findEdit(worker, { source: code, task, solution });
        onItsLine.push(!!place && code.slice(0, place.start).split('\n').length === line);
      }
    });
  }
  expect(onItsLine.filter(Boolean).length / onItsLine.length).toBeGreaterThanOrEqual(0.9);
});
