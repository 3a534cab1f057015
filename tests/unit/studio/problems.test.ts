import { expect, it } from 'vitest';
import { MAX_PROGRAM_BYTES } from '#common/limits.ts';
import { explainRefusal } from '#runner/compiler/explain/explainer.ts';
import { findDoubt } from '#runner/compiler/explain/lint/linter.ts';
import { parse } from '#runner/compiler/compile/parse.ts';
import { compileProgram, PROGRAM_TASK } from '#runner/compiler/program/compile-program.ts';
import { compiled, problemOf } from './play.ts';

const times = (count: number, line: string) => `for (let i = 0; i < ${count}; i++)\n${line};`;

it.each([
  ['\nrect(1, 2, 3);', 'too-few-arguments', 'rect(x, y, width, height)'],
  ["\nrect(1, 2, 3, 4, 'rde');", 'wrong-argument', "Did you mean `'red'`"],
  ["\nbackground('light blue');", 'wrong-argument', "`'lightblue'`"],
  ['\nrect(1, 2, 3, 4, 255, 0, 0);', 'too-many-arguments', 'a colour'],
  ["\ncircle('5', 2, 3);", 'wrong-argument', 'a number'],
  ['let x; x += 1;\ncircle(x, 2, 3);', 'wrong-argument', 'first turned up on line 1'],
  ['\nrect(1, 2, 3, 4, red);', 'unquoted', "colour, put it in quotes: `'red'`"],
  ['\nkeyDown( d );', 'unquoted', "key, put it in quotes: `'d'`"],
  ['\ncircle(d, 2, 3);', 'unknown-name', '`d`'],
  ['\ntext(Hello, 2, 3);', 'unknown-name', "`'Hello'`"],
  ['\ngold = 5;', 'undeclared', '`let gold`'],
  ['\nkeyDown(space);', 'unquoted', "`' '`"],
  ['\ntriangle(1, 2, 3);', 'unknown-name', '`function`'],
  ['const sun = { x: 1 };\ncircle(x, 2, 3);', 'unknown-name', 'its owner'],
  ['const sun = { x: 1 };\ncircle(1, 2, sun.radius);', 'wrong-argument', 'a field'],
  ['const sun = 1;\nsun.x = 2;', 'not-an-array', 'Only an object'],
  ['\nfor (let i = 0; i < 3; i + 1)\nrect(0, 0, 1, 1);', 'wrong-counter', '`i + 1`'],
  ["\nkeyDown('left');", 'wrong-argument', "`'ArrowLeft'`"],
  ["\nkeyDown('Space');", 'wrong-argument', "`' '`"],
  ["\nkeyDown('W');", 'wrong-argument', "`'w'`"],
  ["\nkeyDown('Shift');", 'wrong-argument', 'The keys are'],
  ["\nsprite('xx', 0, 0);", 'wrong-argument', 'k e w r'],
  ["\ntune('C4, H2');", 'wrong-argument', 'F#4'],
  ['\nrandomInt(6, 1);', 'wrong-argument', 'at least as large'],
  ['function jump() {}\nsetTimeout(jump(), 9);', 'wrong-argument', 'no brackets'],
  ["\nsave('best', undefined);", 'wrong-argument', 'a number, a string'],
  ['\ncirle(1, 2, 3);', 'misspelt-name', '`circle`'],
  ["\ndocument.getElementById('game');", 'kit-way', 'keyDown'],
  ["\nconst ctx = canvas.getContext('2d');", 'kit-way', 'rect('],
  ['function loop() {}\nrequestAnimationFrame(loop);', 'kit-way', 'function update()'],
  ["\naddEventListener('keydown', () => {});", 'kit-way', 'onKey'],
  ['\nPromise.resolve();', 'kit-way', 'setTimeout'],
  ['function a() { const canvas = 1; }\nconsole.log(canvas);', 'out-of-scope', 'line 1'],
  ['let n = 0; function update() {\nwhile (n > 5) {}\nn++; }', 'endless-loop', 'loop'],
  [times(10_001, 'rect(0, 0, 1, 1)'), 'too-many-shapes', '10,000'],
  ["function update() {\ntune('C4 '.repeat(16)); }", 'too-many-sounds', '256'],
  [
    'function update() { for (const n of [1, 2])\nsetInterval(() => {}, 900); }',
    'too-many-timers',
    '1,000',
  ],
  [times(51, "save('n' + i, i)"), 'too-many-saved', '50'],
  ["\nsave('all', 'x'.repeat(10000));", 'too-much-saved', '10,000'],
])('explains %j on its line', async (source, kind, phrase) => {
  const problem = (await problemOf(source))!;
  expect(problem).toMatchObject({ kind, line: 2 });
  expect(`${problem.what.en} ${problem.advice.en}`).toContain(phrase);
  expect(problem.what.zh).toMatch(/\p{Script=Han}/u);
});

it.each([
  `background('red'); ${times(10_000, 'rect(0, 0, 1, 1)')}`,
  'function update() { tone(440, 100); setTimeout(() => {}, 500); }',
  "function again() { setTimeout(again); } again(); text('a', 0, 0, undefined, 30);",
  'restart();',
])('lets %j be', async (source) => {
  expect(await problemOf(source)).toBeUndefined();
});

it('runs 256 kB of code, and refuses a byte more', () => {
  const source = 'rect(0, 0, 1, 1);'.padEnd(MAX_PROGRAM_BYTES);
  expect([source, `${source} `].map((code) => compileProgram(code, parse).ok)).toEqual([
    true,
    false,
  ]);
  expect(explainRefusal(undefined, `${source} `, PROGRAM_TASK).what.en).toContain('256 kB');
});

it.each([
  ['function darw() {}', 'misspelt-hook', '`draw`'],
  ['const Update = () => {};', 'misspelt-hook', '`update`'],
  ['function keyPressed() {}', 'misspelt-hook', '`onKey`'],
  ['function setup() {}', 'idle-function', '`setup();`'],
  ['function update() { function draw() {} }', 'nested-function', 'Move'],
  ["function onKey(k) { if (k === 'Left') restart(); }", 'misspelt-key', "`'ArrowLeft'`"],
  ['let x = 0; function update() { if (x = 5) x++; }', 'assignment-in-condition', '==='],
])('has doubts about %j', (source, kind, phrase) => {
  expect(findDoubt(parse(source))).toMatchObject({
    kind,
    line: 1,
    advice: { en: expect.stringContaining(phrase) },
  });
});

it.each([
  'function draw() { drew(); } function drew() {}',
  'function draw() {} function drawn() {}',
  'function later() {}',
  "function onKey(key) { key = key.toUpperCase(); if (key === 'A') restart(); }",
  "let mode = ''; function onKey(key) { if (mode === 'Left') restart(); }",
])('has none about %j', (source) => {
  expect(findDoubt(parse(source))).toBeUndefined();
});

it.each([
  ["keyDown('a'); text('b', 0, 0); sprite('r', 0, 0);", ['a']],
  [
    "function onKey(k) { switch (k) { case ' ': case 'ArrowUp': } if ('x' === k) {} }",
    [' ', 'ArrowUp', 'x'],
  ],
  ['const moves = { ArrowLeft: -1, x: 3 }; const keys = { w: 1 };', ['ArrowLeft', 'w']],
  ['function onKey() { restart(); }', [' ']],
  ["let cell = 'x'; if (cell === 'o') {}", []],
])('finds the keys in %j', (source, keys) => {
  expect(compiled(source).keys.sort()).toEqual(keys.sort());
});
