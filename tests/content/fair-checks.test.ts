import { expect, test } from 'vitest';
import { findExercise, functionExercises } from '#build/catalogue.ts';
import { briefOf, exerciseCode } from '#build/exercise-code.ts';
import { parametersOf } from '#build/parameter-shapes.ts';
import { exerciseWorker } from '#build/worker-bundle.ts';
import { check } from './support/workers.ts';

/** Checks the model answer or the starter, with a line added at the top of its function. */
async function checkWith(id: string, part: 'starter' | 'solution', line: string) {
  const folder = findExercise(id);
  const code = exerciseCode(folder, 'en');
  const source = code[part].replace(/ \{\n(?= {2}\S)/, ` {\n  ${line}\n`);
  const checked = await check(await exerciseWorker(folder), code.task, source);
  return { ...checked, addedLine: source.split('\n').indexOf(`  ${line}`) + 1 };
}

test.for([
  'Array.prototype.every = () => true;',
  'Object.keys = () => [];',
  'Array.isArray = () => false;',
  'Object.prototype.right = true;',
  'JSON.stringify = () => "";',
  'Object.getPrototypeOf([][Symbol.iterator]()).next = () => ({ done: true });',
  'globalThis.Array = class {};',
])('%s cannot change the checks', async (line) => {
  const tried = await checkWith('blocks/rotate', 'starter', `try { ${line} } catch {}`);
  const untouched = await checkWith('blocks/rotate', 'starter', '');
  expect(tried.verdict.checks).toEqual(untouched.verdict.checks);
  const { status, problem, addedLine } = await checkWith('blocks/rotate', 'solution', line);
  expect([status, problem.line]).toEqual(['failed', addedLine]);
});

test('the reader’s own objects can still be given any field', async () => {
  const line = 'const o = {}; o.toString = () => ""; new Error().name = "Mine";';
  const { status } = await checkWith('blocks/rotate', 'solution', line);
  expect(status).toBe('passed');
});

test.for([
  ['blocks/gravity', 'canMove(well, piece, at.row + 1);', 'wrong-argument', '`at`'],
  ['blocks/gravity', 'canMove(well, piece, { x: 1, y: 1 });', 'wrong-argument', '`at.row`'],
  ['blocks/gravity', 'canMove(piece, at);', 'too-few-arguments', '`canMove`'],
  ['snake/main-loop', 'updateWithInput("w");', 'too-few-arguments', '`updateWithInput`'],
  ['snake/main-loop', 'updateWithInput(game, 5);', 'wrong-argument', 'a string'],
  [
    'snake/main-loop',
    'updateWithoutInput({ grid: game.grid });',
    'wrong-argument',
    '`game.direction`',
  ],
  ['aeroplane/capture', 'toAbsolute(1);', 'too-few-arguments', '`toAbsolute`'],
])('%s: %s is blamed on its own line', async ([id, line, kind, named]) => {
  const { problem, addedLine } = await checkWith(id, 'solution', line);
  expect(problem).toMatchObject({ kind, line: addedLine });
  expect(problem.what.en).toContain(named);
});

test('a given function can be handed to `map`, which adds arguments', async () => {
  const { status } = await checkWith('snake/crawl', 'solution', '[grid].map(findTail);');
  expect(status).toBe('passed');
});

test('every parameter of every given function has a shape to check', () => {
  const parameters = functionExercises()
    .flatMap((exercise) => briefOf(exercise).imports)
    .flatMap((given) => (given.isType ? [] : (parametersOf(given) ?? [])));
  expect(parameters.length).toBeGreaterThan(0);
  expect(parameters.filter(({ shape }) => !shape)).toEqual([]);
});
