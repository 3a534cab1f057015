import { describe, expect, test } from 'vitest';
import { compile } from '#runner/compiler/compile.ts';
import { parse } from '#runner/compiler/compile/parse.ts';
import { explainFault } from '#runner/compiler/explain/explain-fault.ts';
import { explainClues } from '#runner/compiler/explain/run/clues.ts';
import { findLikelyBugs } from '#runner/compiler/explain/lint/likely-bugs.ts';
import type { Fault } from '#runner/protocol/fault.ts';
import { expectProblem } from './expect-problem.ts';
import { ROTATE, SUSPECT, WILL_FAIL, WILL_NOT_COMPILE } from './mistakes.ts';
import { faultOf, inRotate, run, TASK } from './run.ts';

describe('code that does not compile', () => {
  test.for(WILL_NOT_COMPILE)('%s on line %s: %s', (mistaken) => {
    for (const source of [mistaken[3], mistaken[3].replaceAll('\n', '\r\n')]) {
      const compiled = compile(source, TASK);
      expectProblem(compiled.ok ? undefined : compiled.problem, mistaken);
    }
  });
});

describe('code that fails', () => {
  test.for(WILL_FAIL)('%s on line %s: %s', (mistaken) => {
    const problem = explainFault(faultOf(mistaken[3]), mistaken[3], TASK);
    expectProblem(problem, mistaken);
    expect(problem.original ?? '').not.toContain('$0_');
  });

  test('a call that ran out of time is not said to have run out of steps', () => {
    const source = inRotate('while (piece.length) piece.unshift([]);');
    const problem = explainFault({ kind: 'endless-loop', limit: 'time', line: 2 }, source, TASK);
    expectProblem(problem, ['endless-loop', 2, 'had used its 4 seconds']);
  });

  test.for([
    ['[1].row', '1.5', 'a whole number', 'Math.floor'],
    ['', "'true'", 'true or false', 'without the quotes'],
    ['.col', 'undefined', 'a whole number', 'spelt'],
    ['', '[1, 1, 0]', 'a grid', 'returned `[1, 1, 0]`, but it should return a grid'],
  ])('a result whose %j is %s', ([path, got, en, says]) => {
    const fault: Fault = { kind: 'malformed', path, got, wanted: { en, zh: '别的' }, line: 12 };
    expectProblem(explainFault(fault, ROTATE, TASK), ['wrong-shape', 12, says, '']);
  });
});

describe('the wording of other browsers', () => {
  // prettier-ignore
  test.for([
    ['misspelt-name', 'return peice;', "Can't find variable: peice"],
    ['undeclared', 'n = 1;', 'assignment to undeclared variable n'],
    ['used-too-early', 'n++; let n;', "can't access lexical declaration 'n' before initialization"],
    ['used-too-early', 'n++; let n;', 'Cannot access uninitialized variable.'],
    ['changed-const', 'const n = 1; n++;', "invalid assignment to const 'n'"],
    ['changed-const', 'const n = 1; n++;', 'Attempted to assign to readonly property.'],
    ['not-an-array', 'piece[0][0][0] = 1;', "can't assign to property 0 on 1: not an object"],
    ['not-an-array', 'piece[0][0][0] = 1;', 'Attempted to assign to readonly property.'],
    ['past-end', 'piece[3][0];', '$0_a0 is undefined'],
    ['past-end', 'piece[3][0];', "can't access property 0, $0_a0 is undefined"],
    ['past-end', 'piece[3][0];', "undefined is not an object (evaluating '($0_a0=(piece))[$0_i]')"],
    ['undefined-value', 'let a; a.push(1);', 'can\'t access property "push", a is undefined'],
    ['misspelt-name', 'piece.psuh(1);', "piece.psuh is not a function. (In 'piece.psuh(1)', 'piece.psuh' is undefined)"],
    ['not-a-list', 'for (const n of 3) {}', "undefined is not a function (near '...n of 3...')"],
    ['bad-length', 'Array(-1);', 'invalid array length'],
    ['bad-length', 'Array(-1);', 'Array size is not a small enough positive integer.'],
  ])('%s from %s: %s', ([kind, line, message]) => {
    const source = inRotate(line);
    const fault = { ...faultOf(source), message };
    expect(explainFault(fault, source, TASK)).toMatchObject({ kind, line: 2 });
  });
});

describe('code that runs, and holds a slip', () => {
  test.for(SUSPECT)('%s on line %s: %s', (mistaken) => {
    expectProblem(findLikelyBugs(parse(mistaken[3]), TASK)[0], mistaken);
  });

  test.for([
    'let next; while ((next = piece.pop())) {}',
    'const random = Math.random(); return random * 3;',
    'if (!piece)\n return\n piece.pop();',
    'const size = piece.length; // 3',
    'for (const row of piece) { if (!row[0]) continue; return row; }',
    'for (const key in piece) piece[key].reverse();',
    'const box = { cow: 1 }; return box.cow + box.rows;',
    'const box = { a: 1 }; for (const key in box) console.log(key);',
    'return canMove(piece: Grid) ? [piece ? piece : piece] : [];',
    'return Array(3).fill([]).map(() => [0]);',
    'return Array(3).fill(Array.isArray(piece));',
    'for (let i = 0; i <= piece.length; i++) if (i === piece.length || piece[i][0]) piece.pop();',
    "return piece.length === 3 && 'small';",
    'const canMove = piece.length > 1; if (canMove) return piece;',
    'let check = () => true; check = null; if (check) return piece;',
    'function pick(check) { return check ? check() : 0; } return piece.filter(canMove);',
    'const random = (from, to) => from + to; return random(0, 2);',
    'function roll(random) { return random(0, 2); }',
    'return piece.sort((a, b) => (a.key ??= Math.random()) - (b.key ??= Math.random()));',
    'piece.forEach((row) => { if (!row[0]) return; return row.push(0); });',
    'piece.forEach((row) => row.map((cell) => { return cell; }));',
    'switch (true) { case piece.length > 1: return piece; }',
    'const n = 1; return [n < 0 || n > 2, n < 1 || n > 1, n >= 1 && n <= 1, n > 1 && n < 2];',
    "const n = 1, m = 2; return [n > 0 || m < 5, n !== 'a' && n !== 'b', n == 1 && n == '1'];",
    'return piece.pop() > 1 || piece.pop() < 5;',
  ])('%s is not suspected', (line) => {
    expect(findLikelyBugs(parse(inRotate(line)), TASK)).toEqual([]);
  });

  test.for([
    ['return piece[0][3] ? 1 : 0;', 'past-end'],
    ['return piece[-1]?.[0] ?? 0;', undefined],
    ['return piece[0][2];', undefined],
  ])('the clue in %s is %s', ([line, kind]) => {
    const source = inRotate(line!);
    const outcome = run(source);
    expect(outcome.ok && explainClues(outcome.clues, source)?.kind).toBe(kind);
  });
});
