import { afterEach, expect, test, vi } from 'vitest';
import { connect } from '#runner/host/connection.ts';
import { WorkerLost } from '#runner/protocol/messages.ts';
import { shapePacker } from '#runner/protocol/repeated-shapes.ts';

function fakeWorker() {
  const port = { postMessage() {}, close() {}, onmessage: undefined };
  const terminate = vi.fn();
  const connection = connect(port as never, terminate);
  const reply = (data: unknown) => port.onmessage({ data });
  reply('ready');
  return { connection, terminate, reply };
}

const request = { from: { seed: 1 }, events: [], mine: true };
const status = { phase: 'playing', resting: true, description: { en: '', zh: '' } };
const played = (shape: object | number, more = {}) => ({
  moments: [],
  sounds: [],
  printed: { lines: [], dropped: 0 },
  over: false,
  scene: { width: 1, height: 1, shapes: [shape], status: { ...status, ...more } },
});
const dot = { kind: 'circle', x: 0, y: 0, radius: 1, fill: 'red' };

afterEach(() => vi.useRealTimers());

test('a sound reply is passed on', async () => {
  const { connection, reply } = fakeWorker();
  const answer = connection.ask('play', request);
  reply({ output: played(dot) });
  expect((await answer).scene?.shapes).toEqual([dot]);
});

test('a shape that was in the last scene travels as its index', async () => {
  const { connection, reply } = fakeWorker();
  const pack = shapePacker();
  const moved = { ...dot, x: 5 };
  const sent = [];
  for (const shapes of [[dot], [moved, dot], [dot, dot, moved], [moved], [dot]]) {
    const answer = connection.ask('play', request);
    const output = played(dot);
    sent.push((output.scene.shapes = pack(structuredClone(shapes))));
    reply({ output });
    expect((await answer).scene?.shapes).toEqual(shapes);
  }
  expect(sent).toEqual([[dot], [moved, 0], [1, 1, 0], [2], [dot]]);
});

test.for([
  ['nothing', null],
  ['the index of a shape that it never sent', { output: played(0) }],
  ['a colour that is not one', { output: played({ ...dot, fill: 'url(picture.svg)' }) }],
  ['text for a number', { output: played({ ...dot, x: '"><b>' }) }],
  [
    'a link off the site',
    { output: played(dot, { message: { en: '', zh: '', lesson: '//a/b' } }) },
  ],
])('a reply with %s ends the worker', async ([, data]) => {
  const { connection, terminate, reply } = fakeWorker();
  const answer = connection.ask('play', request);
  reply(data);
  await expect(answer).rejects.toBeInstanceOf(WorkerLost);
  expect(terminate).toHaveBeenCalledOnce();
});

test('the watchdog waits for a slow worker, and ends a silent one', async () => {
  vi.useFakeTimers();
  const { connection, terminate, reply } = fakeWorker();
  const answer = connection.ask('play', request).catch((error) => error);
  for (let beat = 0; beat < 4; beat++) {
    vi.advanceTimersByTime(5000);
    reply('alive');
  }
  expect(terminate).not.toHaveBeenCalled();
  vi.advanceTimersByTime(7000);
  expect(await answer).toBeInstanceOf(WorkerLost);
});
