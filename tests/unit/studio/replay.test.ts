import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { studioExample } from '#build/program-code.ts';
import { EXAMPLES } from '#components/program/studio-files.ts';
import { shapesOf } from '#kit/drawing.ts';
import { parse } from '#runner/compiler/compile/parse.ts';
import { compileProgram } from '#runner/compiler/program/compile-program.ts';
import { tracePass } from '#runner/compiler/trace/compile-traced.ts';
import { compiled, freshWorker, start } from './play.ts';

/** Closures, classes, shared objects, timers, clocks, chance, saves and restarts. */
const TANGLED = `
const counter = (() => { let n = load('n') ?? 0; return () => ++n; })();
class Dot { #x = Math.random() * 99; move() { return (this.#x += keyDown('a') ? 1 : -1); } }
const dots = [new Dot()];
const twins = [dots, dots];
setInterval(() => twins[1].push(new Dot()), 230);
function onKey(key) { save('n', counter()); if (key === ' ') setTimeout(restart, 40); }
function onTap(x) { dots.length = 1 + (x % dots.length); }
function draw() {
  for (const dot of twins[0]) rect(dot.move(), pointer().y, randomInt(1, 9), Date.now() % 50);
}`;

const key = fc.constantFrom('ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'w', 'a', ' ');
const action = fc.oneof(
  fc.record({ type: fc.constant('press'), key }),
  fc.record({ type: fc.constant('release'), key }),
  fc.record({ type: fc.constant('point'), x: fc.nat(479), y: fc.nat(359), down: fc.boolean() }),
  {
    weight: 4,
    arbitrary: fc.record({ type: fc.constant('wait'), frames: fc.integer({ min: 1, max: 60 }) }),
  },
  fc.record({ type: fc.constant('rewind'), frames: fc.nat(90) }),
);

it.each([
  ...EXAMPLES.map((name) => [name, studioExample(name, 'en')]),
  ['a tangled program', TANGLED],
])('a replay of %s ends where the live play did', async (_, source) => {
  const [worker, other] = [freshWorker(), freshWorker()];
  await fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.array(action, { minLength: 10, maxLength: 50 }),
      async (seed, actions) => {
        const { session, play } = await start(source, { seed, worker });
        for (const step of actions) {
          if (step.type === 'wait') expect((await play(step.frames)).failure).toBeUndefined();
          else if (step.type === 'rewind')
            await session.seek(session.timeline.position - step.frames);
          else if (step.type === 'release') session.release(step.key);
          else session.input([step]);
        }
        const live = session.shown!;
        session.worker = other;
        session.use(compiled(source).program);
        await session.redraw();
        const replayed = session.shown!;
        expect(replayed).not.toBe(live);
        expect([replayed.at, replayed.variables]).toEqual([live.at, live.variables]);
        expect(shapesOf(replayed.drawing)).toEqual(shapesOf(live.drawing));
      },
    ),
    { seed: 13, numRuns: 25 },
  );
});

const WALKER = `let x = 0;
function update() {
  if (keyDown('a')) x += 1;
  if (x === 20) oops();
}
function draw() { text(x, 0, 0); rect(x, 0, 1, 1); }`;

it('stops on the last good frame, and plays the same moment again once mended', async () => {
  const game = await start(WALKER);
  game.press('a');
  expect((await game.play(100)).failure).toMatchObject({ at: 20, fault: { line: 4 } });
  expect(game.texts()).toEqual(['19']);
  game.session.use(compiled(WALKER.replace('oops()', 'x = 500')).program);
  await game.session.redraw();
  expect(await game.play(1).then(game.texts)).toEqual(['500']);
});

it('lets go of the keys held at a rewound moment when the player acts', async () => {
  const game = await start(WALKER);
  game.press('a');
  await game.play(10);
  await game.session.seek(4);
  game.press('b');
  expect(await game.play(5).then(game.texts)).toEqual(['4']);
  expect(game.session.timeline.end).toBe(9);
});

it('goes on when a new worker has taken a dead one’s place', async () => {
  const game = await start(WALKER);
  game.press('a');
  await game.play(5);
  game.session.worker = freshWorker();
  expect(await game.play(5).then(game.texts)).toEqual(['10']);
});

it('starts a new round, and says so, when the worker gives a replay up', async () => {
  const game = await start(WALKER);
  await game.play(50);
  const { worker } = game.session;
  const tired = (request: { start?: unknown; to: number }) => request.start && request.to > 10;
  game.session.worker = {
    ...worker,
    ask: async (method, input: never) =>
      (tired(input) ? { kind: 'too-slow', reached: 10 } : worker.ask(method, input)) as never,
  };
  expect(await game.session.seek(40)).toMatchObject({ tooSlow: 'nearest-frame' });
  expect(game.session.timeline.position).toBe(50);
  game.session.use(compiled(WALKER).program);
  expect(await game.session.redraw()).toMatchObject({ tooSlow: 'new-round' });
  expect(game.session.timeline.end).toBe(0);
});

it('stores a save once, and none from a round that has forgotten one', async () => {
  const source = "let n = load('best') ?? 0; function onKey() { save('best', ++n); }";
  const game = await start(source, { saved: { best: '5' } });
  const score = () => Promise.resolve(game.press('a')).then(() => game.play(2));
  expect([(await score()).saved, (await score()).saved]).toEqual([{ best: '6' }, { best: '7' }]);
  await game.session.seek(0);
  expect([(await game.play(2)).saved, (await game.play(2)).saved]).toEqual([undefined, undefined]);
  expect((await score()).saved).toEqual({ best: '8' });
  await game.session.seek(0);
  expect((await score()).saved).toBe('not-kept');
});

it('looks ahead for a trail without moving the game', async () => {
  const game = await start(WALKER.replace('oops()', 'x'));
  game.press('a');
  await game.play(30);
  const reply = await game.session.lookAside('trail', 10);
  const xs = reply?.kind === 'trail' && shapesOf(reply.drawing).map(({ x }) => x);
  expect(xs).toEqual([16, 22, 28, 34, 40, 46, 52, 58, 64, 70]);
  expect(await game.play(1).then(game.texts)).toEqual(['31']);
});

it('steps through one frame: the first with the top level, and a failing one up to its fault', async () => {
  const game = await start(WALKER);
  game.press('a');
  await game.play(100);
  const traced = compileProgram(WALKER, parse, (parsed, recorder) =>
    tracePass(parsed, recorder, true),
  );
  async function stepsOf(at: number) {
    const reply = traced.ok && (await game.session.lookAside('trace', at, traced.program));
    if (!reply || reply.kind !== 'trace') throw new Error('No trace');
    const { steps, values } = reply.trace;
    return steps.map(({ kind, line, variables }) => [
      kind,
      line,
      variables.map(([, value]) => values[value]),
    ]);
  }
  const x = (text: string) => [{ kind: 'plain', text }];
  expect((await stepsOf(0)).slice(0, 2)).toEqual([
    ['do', 1, x('0')],
    ['call', 2, x('0')],
  ]);
  expect(await stepsOf(20)).toEqual([
    ['call', 2, x('19')],
    ['if', 3, x('19')],
    ['do', 3, x('20')],
    ['if', 4, x('20')],
    ['fault', 4, x('20')],
  ]);
});
