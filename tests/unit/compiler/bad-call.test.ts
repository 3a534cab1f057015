import { expect, test } from 'vitest';
import { explainFault } from '#runner/compiler/explain/explain-fault.ts';
import type { BadCallDetails, Problem } from '#runner/protocol/fault.ts';
import { BadCall } from '#runner/worker/meter.ts';
import { expectProblem } from './expect-problem.ts';
import { inRotate, loadSource, stick, TASK } from './run.ts';

/** Runs the lines with a `canMove` that refuses any call whose last argument is not an object. */
function explain(lines: string[], changes: Partial<BadCallDetails> = {}): Problem {
  function canMove(...args: unknown[]): boolean {
    if (args.length === 3 && typeof args[2] === 'object') return true;
    throw new BadCall({
      name: 'canMove',
      parameters: ['well', 'piece', 'at'],
      count: args.length,
      index: 2,
      path: '',
      wanted: { en: 'a cell', zh: '一个格子' },
      got: String(args[2]),
      ...changes,
    });
  }
  const source = inRotate(...lines);
  const outcome = loadSource(source, { given: { canMove } }).call([stick()]);
  if (outcome.ok) throw new Error('The call was not refused');
  return explainFault(outcome.fault, source, TASK);
}

// prettier-ignore
test.for<[string, number, string, string[]]>([
  ['wrong-argument', 2, 'needs its `at` to be a cell, but this call gives it `4`', ['canMove(piece, piece, 3 + 1);']],
  ['too-few-arguments', 2, 'takes 3 values, but this call gives it only 2. Give the values in this order: `canMove(well, piece, at)`', ['canMove(piece, {});']],
  ['too-few-arguments', 2, 'gives it none', ['canMove();']],
  ['too-many-arguments', 2, 'gives it 4. `canMove` needs its `at`', ['canMove(piece, piece, 1, 2);']],
  ['wrong-argument', 4, '`at`', ['if (', 'piece.length > 0 &&', 'canMove(piece, piece, 1)', ') return piece;']],
  ['too-few-arguments', 4, 'only 2', ['return [', 'canMove(piece, piece, {}),', 'canMove(piece, {}),', '];']],
  ['wrong-argument', 4, '`at`', ['return piece.map((row) =>', 'row.length > 0 &&', 'canMove(piece, piece, 1));']],
  ['wrong-argument', 2, '`at`', ['return [', 'canMove(piece, piece, {}),', 'canMove(piece, piece, 1),', '];']],
])('%s on line %s: %s', (row) => expectProblem(explain(row[3]), row));

test('the bad part of an argument is named', () => {
  const wanted = { en: 'a number', zh: '一个数' };
  const { what } = explain(['canMove(piece, piece, 1);'], { path: '.row', wanted, got: 'NaN' });
  expect(what.zh).toBe('`canMove` 的参数 `at.row` 应该是一个数，这次调用给的却是 `NaN`。');
});
