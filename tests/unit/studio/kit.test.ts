import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { isColour, isSolidColour } from '#kit/colours.ts';
import { KINDS } from '#kit/drawing.ts';
import { KIT_FUNCTIONS, type KitFunction } from '#kit/names.ts';
import { explainProgramFault } from '#runner/compiler/explain/explainer.ts';
import { freshWorker, start } from './play.ts';

it('keeps what the top level drew under every frame, each shape with its line', async () => {
  const game = await start(`rect(1, 2, 3, 4);
let x = 0;
function update() { x += 5; }
function draw() {
  circle(x, 6, 7, 'gold');
}`);
  await game.play(2);
  expect(game.shapes()).toMatchObject([
    { kind: KINDS.rect, line: 1, x: 1, y: 2, a: 3, b: 4, colour: 'black' },
    { kind: KINDS.circle, line: 5, x: 15, colour: 'gold' },
  ]);
});

it('brings the backdrop back after a frame that covered it', async () => {
  const game = await start(`text('top', 0, 0); let n = 0;
    function draw() { n++; if (n === 2) background('red'); if (n === 4) background('#0008'); }`);
  const seen = [];
  for (let frame = 0; frame < 3; frame++) seen.push(await game.play(1).then(game.texts));
  expect(seen).toEqual([[], ['top'], ['top']]);
});

it('lets a program with no update or draw add to its picture', async () => {
  const game = await start('function onKey(key) { text(key, 0, 0); }');
  for (const key of 'ab') await Promise.resolve(game.press(key)).then(() => game.play(5));
  expect(game.texts()).toEqual(['a', 'b']);
});

it('rests only when nothing can change', async () => {
  const isStill = async (code: string) => (await start(code)).session.shown!.isStill;
  const codes = [
    'rect(0, 0, 1, 1)',
    'setTimeout(() => {}, 50)',
    "tune('C4 D4')",
    'const draw = () => {}',
  ];
  expect(await Promise.all(codes.map(isStill))).toEqual([true, false, false, false]);
});

it('counts a press or a tap that ends within one frame', async () => {
  const game = await start(`function onTap(x, y) { text('tap ' + [x, y], 0, 0); }
    function draw() { text([keyDown('a'), pointer().down], 0, 0); }`);
  game.press('a');
  game.session.release('a');
  game.session.input(
    [true, true, true, false].map((down, x) => ({ type: 'point', x, y: 9, down })),
  );
  expect(await game.play(1).then(game.texts)).toEqual(['tap 0,9', 'true,true']);
  expect(await game.play(1).then(game.texts)).toEqual(['false,false']);
});

it('runs timers and clocks on the game’s time', async () => {
  const game = await start(`let [slow, fast, once] = [0, 0, ''];
    const began = Date.now();
    setInterval(() => slow++, 100);
    const id = setInterval(() => ++fast === 70 && clearInterval(id), 10);
    setTimeout((word) => (once += word), 500, 'x');
    function draw() {
      text([slow, fast, once, Date.now() - began, new Date() - began, performance.now()], 0, 0);
    }`);
  expect(await game.play(60).then(game.texts)).toEqual(['10,70,x,1000,1000,1000']);
});

it('restarts from the top, with new chance and no old timers', async () => {
  const game = await start(`const luck = Math.random(); let beats = 0;
    setInterval(() => text('beat', 0, 0), 50);
    function onKey() { restart(); }
    function draw() { text(luck, 0, 0); }`);
  const [before] = game.texts();
  game.press(' ');
  await game.play(2);
  expect(game.texts()).not.toEqual([before]);
  expect(await game.play(3).then(game.texts)).toEqual(['beat', expect.any(String)]);
});

it('gives both ends of randomInt, and nothing outside them', async () => {
  const game = await start(`const seen = new Set();
    for (let i = 0; i < 200; i++) seen.add(randomInt(-1, 2));
    text([...seen].sort(), 0, 0);`);
  expect(game.texts()).toEqual(['-1,0,1,2']);
});

it('hands out a tune note by note, and is silent in a replay', async () => {
  const game = await start("tone(880, 50); tune('C4 - F#4 Bb3', 100); function draw() {}");
  expect(game.first.sounds.map(({ pitch }) => pitch)).toEqual([81, 60]);
  expect((await game.play(30)).sounds.map(({ pitch }) => pitch)).toEqual([66, 58]);
  expect((await game.session.seek(12))!.sounds).toEqual([]);
});

it('lets the reader’s own names shadow the kit’s', async () => {
  const game = await start("const line = 'mine'; function rect() { text(line, 0, 0); } rect();");
  expect(game.texts()).toEqual(['mine']);
});

it('shows the top-level variables, with a grid as a grid', async () => {
  const game = await start(`let n = 1; const grid = [[0, 1], [2, 3]]; const ball = { x: 1 };
    function update() { const local = 5; n++; }`);
  expect(game.variables()).toEqual({
    n: { kind: 'plain', text: '2' },
    grid: {
      kind: 'grid',
      rows: [
        ['0', '1'],
        ['2', '3'],
      ],
      partial: false,
    },
    ball: { kind: 'plain', text: '{ x: 1 }' },
  });
});

it.each([
  ['RebeccaPurple', true, true],
  ['#f80', true, true],
  ['rgb(1, 2, 3)', true, true],
  ['hsl(120deg 50% 50%)', true, true],
  ['hsl(-12.5, 50%, 1e1%)', true, true],
  ['#f808', true, false],
  ['rgba(0, 0, 0, .5)', true, false],
  ['oklch(0.7 0.1 200 / 50%)', true, false],
  ['transparent', true, false],
  ['hsl(120, 50, 50)', false, false],
  ['rgb(NaN, 0, 0)', false, false],
  ['rgb(1, 2)', false, false],
  ['#12345', false, false],
  ['constructor', false, false],
])('reads the colour %s', (colour, valid, solid) => {
  expect([isColour(colour), isSolidColour(colour)]).toEqual([valid, solid]);
});

const FIT_CALLS: Record<KitFunction, string[]> = {
  stage: ['300', '200'],
  background: ["'red'"],
  rect: ['1', '2', '3', '4', "'red'"],
  circle: ['1', '2', '3', "'red'"],
  line: ['1', '2', '3', '4', "'red'", '5'],
  text: ["'a'", '1', '2', "'red'", '9', "'center'"],
  sprite: ["'rr\\nkk'", '1', '2', '3'],
  keyDown: ["'a'"],
  pointer: [],
  randomInt: ['1', '6'],
  tone: ['440', '100'],
  tune: ["'C4 E4'", '100'],
  setTimeout: ['() => {}', '10'],
  setInterval: ['() => {}', '10'],
  clearTimeout: ['1'],
  clearInterval: ['1'],
  restart: [],
  save: ["'best'", '1'],
  load: ["'best'"],
};
const ODD_VALUES = [
  ...['0', '-0', '-1', '2.5', '300', '1e300', '-1e300', '5e-324', 'NaN', 'Infinity', '1n'],
  ...[
    'undefined',
    'null',
    'true',
    '[]',
    '[[1], 2]',
    '({})',
    '() => {}',
    'new Map()',
    'new Date(NaN)',
  ],
  ...["''", "' '", "'5'", "'red'", "'#12'", "'C4'", "'rr\\nkk'", "'__proto__'", "'\\ud800'"],
  ...["'r'.repeat(1e5)", "'C4 '.repeat(99)", 'Symbol()', 'Object.create(null)', 'new Array(1e3)'],
  '(() => { const loop = []; loop.push(loop); return loop; })()',
];

it('answers any arguments with frames or a message about that call', async () => {
  const worker = freshWorker();
  async function expectAnAnswer(name: KitFunction, args: string[]) {
    const source = `\n${name}(${args.join(', ')});`;
    const game = await start(source, { worker });
    const { failure } = game.first.failure ? game.first : await game.play(3);
    if (!failure) return;
    const { line, kind, what } = explainProgramFault(failure.fault, source);
    expect(line, source).toBe(2);
    expect(what.zh, source).toMatch(/\p{Script=Han}/u);
    if (failure.fault.kind === 'limit') return;
    expect(kind, source).toContain('argument');
    expect(what.zh, source).toContain(name);
  }

  for (const name of KIT_FUNCTIONS)
    for (const index of FIT_CALLS[name].keys())
      for (const odd of ODD_VALUES) await expectAnAnswer(name, FIT_CALLS[name].with(index, odd));
  const args = fc.array(fc.constantFrom(...ODD_VALUES), { maxLength: 7 });
  await fc.assert(fc.asyncProperty(fc.constantFrom(...KIT_FUNCTIONS), args, expectAnAnswer), {
    seed: 13,
    numRuns: 600,
  });
});
