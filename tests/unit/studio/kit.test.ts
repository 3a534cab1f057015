import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { isColour, isSolidColour } from '#kit/colours.ts';
import { KINDS } from '#kit/drawing.ts';
import { KIT_FUNCTIONS } from '#kit/names.ts';
import { explainProgramFault } from '#runner/compiler/explain/program/explainer.ts';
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

it('answers any arguments with a frame or a message about that call', async () => {
  const value = fc.constantFrom(
    ...['0', '-1', '2.5', '300', '1e300', 'NaN', 'undefined', 'null', '[]', '({})', '() => {}'],
    ...["''", "'red'", "'a'", "'C4'", "'rr\\nkk'", "'center'", "'__proto__'", '1n'],
  );
  const worker = freshWorker();
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...KIT_FUNCTIONS),
      fc.array(value, { maxLength: 7 }),
      async (name, args) => {
        const source = `\n${name}(${args.join(', ')});`;
        const { failure } = (await start(source, { worker })).first;
        if (!failure) return;
        const problem = explainProgramFault(failure.fault, source);
        expect(problem).toMatchObject({ line: 2, kind: expect.stringContaining('argument') });
        expect(problem.what.zh).toContain(name);
      },
    ),
    { seed: 13, numRuns: 600 },
  );
});
