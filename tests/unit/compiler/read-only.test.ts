import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { explainFault } from '#runner/compiler/explain/explain-fault.ts';
import { expectProblem } from './expect-problem.ts';
import { inRotate } from './run.ts';

const TASK = { name: 'rotate', given: ['GOAL'] };
const FROZEN_REALM = `'use strict';
  const GOAL = [2, 1];
  [Array.prototype, Object.prototype, JSON, GOAL].forEach(Object.freeze);
  Object.defineProperty(globalThis, 'Array', { value: Array, writable: false });`;

function wordingInV8(line: string): string {
  return runInNewContext(`${FROZEN_REALM} try { ${line} } catch (error) { error.message }`);
}

const READONLY = 'Attempted to assign to readonly property.';
const FIXED_SIZE = 'Attempting to define property on object that is not extensible.';

// The kind, the code, then SpiderMonkey's wording and JavaScriptCore's.
// prettier-ignore
test.for([
  ['changed-built-in', 'Array.prototype.every = () => true;', '"every" is read-only', READONLY],
  ['changed-built-in', 'Array.prototype.last = 1;', 'can\'t define property "last": Array is not extensible', FIXED_SIZE],
  ['changed-built-in', 'JSON.stringify = 1;', '"stringify" is read-only', READONLY],
  ['changed-built-in', 'Array = 1;', '"Array" is read-only', READONLY],
  ['changed-built-in', '[].__proto__.map = 1;', '"map" is read-only', READONLY],
  ['changed-built-in', 'const all = Array.prototype; all.map = 1;', '"map" is read-only', READONLY],
  ['changed-built-in', 'delete Array.prototype.map;', 'property "map" is non-configurable and can\'t be deleted', 'Unable to delete property.'],
  ['changed-built-in', "Object.defineProperty(Array.prototype, 'map', { value: 1 });", 'can\'t redefine non-configurable property "map"', 'Attempting to change value of a readonly property.'],
  ['changed-built-in', "Object.defineProperty(Array.prototype, 'last', {});", 'can\'t define property "last": Array is not extensible', FIXED_SIZE],
  ['changed-given', 'GOAL.push(1);', "can't define array index property past the end of an array with non-writable length", READONLY],
  ['changed-given', 'const board = GOAL; board[0] = 1;', '0 is read-only', READONLY],
  ['read-only', '((list) => { list[0] = 1; })(GOAL);', '0 is read-only', READONLY],
  ['not-an-array', "const word = 'up'; word[0] = 'U';", '0 is read-only', READONLY],
])('%s from %s', ([kind, line, ...wordings]) => {
  for (const message of [wordingInV8(line), ...wordings]) {
    expect(message).toBeTypeOf('string');
    const fault = { kind: 'throw', name: 'TypeError', message, line: 2 } as const;
    expectProblem(explainFault(fault, inRotate(line), TASK), [kind, 2, '']);
  }
});
