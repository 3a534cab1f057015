import { expect, test } from 'vitest';
import { WorkerDied } from '#runner/host/connection.ts';
import { lastingConnection } from '#runner/host/lasting-connection.ts';
import { WorkerLost } from '#runner/protocol/messages.ts';

/** Workers that share one frame: a request for 'hoard' takes every one of them down. */
function fakeFrame() {
  const workers = [];
  function launch() {
    const worker = { asked: [], open: true };
    workers.push(worker);
    return {
      isOpen: () => worker.open,
      close: () => (worker.open = false),
      async ask(method, input) {
        worker.asked.push(`${method} ${input}`);
        await Promise.resolve();
        if (input === 'stuck') throw new WorkerLost('stuck', true, { kind: 'stuck' });
        if (input === 'hoard') for (const other of workers) other.open = false;
        await Promise.resolve();
        if (!worker.open) throw new WorkerDied('died', true);
        return input;
      },
    };
  }
  const fresh = () => lastingConnection(undefined, { launch, makeSure: async () => {} });
  return { workers, fresh };
}

test('only the code that kills the frame twice is blamed', async () => {
  const { fresh } = fakeFrame();
  const answers = ['a', 'hoard', 'b'].map((code) => fresh().ask('check', code));
  expect(await Promise.allSettled(answers)).toMatchObject([
    { value: 'a' },
    { reason: { stuck: true, fault: { kind: 'no-answer' } } },
    { value: 'b' },
  ]);
});

test('a game’s new worker is given its code before it plays on', async () => {
  const { fresh, workers } = fakeFrame();
  const game = fresh();
  await game.ask('load', 'mine');
  await expect(fresh().ask('check', 'hoard')).rejects.toBeInstanceOf(WorkerDied);
  expect(await game.ask('play', 'tick')).toBe('tick');
  expect(workers.at(-1).asked).toEqual(['load mine', 'play tick']);
});

test('stuck code gets no second try, and a closed connection no new worker', async () => {
  const { fresh, workers } = fakeFrame();
  const [stuck, closed] = [fresh(), fresh()];
  await expect(stuck.ask('check', 'stuck')).rejects.toMatchObject({ fault: { kind: 'stuck' } });
  closed.close();
  await expect(stuck.ask('report', 0)).rejects.toMatchObject({ stuck: true });
  await expect(closed.ask('report', 0)).rejects.toMatchObject({ stuck: false });
  expect(workers).toHaveLength(1);
});
