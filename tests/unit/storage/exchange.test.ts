import * as v from 'valibot';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { pick, seededRandom } from '#games/engine/random.ts';
import type { ExerciseWork } from '#storage/exercise-work.ts';
import { emptyWork, withChanges } from '#storage/live/changes.ts';
import type { KeptWork } from '#storage/live/replies.ts';
import { SaveSchema } from '#storage/live/requests.ts';
import { parseWorkFile } from '#storage/work-file.ts';
import { freshBrowser } from './browser.ts';
import { sample } from './samples.ts';

const ID = 'blocks/rotate';
let server: KeptWork;
beforeEach(() => void (server = { work: emptyWork(''), revision: '0' }));

const overTheWire = <Data>(data: Data): Data => JSON.parse(JSON.stringify(data));

async function newPc() {
  const { disk, page } = await freshBrowser();
  function using<Result>(id: string, action: (work: ExerciseWork) => Result): Result {
    const work = page.openExerciseWork(id);
    const result = action(work);
    work.close();
    return result;
  }
  return {
    ...page,
    /** Makes this the PC whose storage is in use. */
    sit: () => void vi.stubGlobal('localStorage', disk),
    type: (code: string, id = ID) => using(id, (work) => work.saveDraft(code)),
    /** The draft, and then its spares. */
    versions(id = ID) {
      const { draft, spares } = using(id, (work) => work.read());
      return [draft, ...spares.map(({ code }) => code)];
    },
    sync(reply: 'comes' | 'is lost' = 'comes') {
      if (page.knownRevision() !== server.revision) page.takeIn(overTheWire(server));
      const outgoing = page.unsent();
      if (!outgoing) return;
      page.noteSent(outgoing);
      const { base, changes } = v.parse(SaveSchema, overTheWire(outgoing));
      expect(base).toBe(server.revision);
      server = { work: withChanges(server.work, changes), revision: String(Number(base) + 1) };
      if (reply === 'comes') page.noteSaved(outgoing, server.revision);
    },
  };
}

/** Two PCs that both have a draft and a game. The second is in use. */
async function twoPcs() {
  const first = await newPc();
  first.type('shared');
  first.addGame('Pong', 'bat', undefined, 'pong');
  first.sync();
  const second = await newPc();
  second.sync();
  return [first, second];
}

it('gives a wiped PC everything, and leaves it nothing to send', async () => {
  const reading = parseWorkFile(sample('work-file-v2.json'));
  const work = { ...(reading.ok ? reading.work : expect.unreachable()), name: '' };
  const first = await newPc();
  first.restoreWork(work);
  first.sync();
  expect(first.unsent()).toBeUndefined();
  const wiped = await newPc();
  wiped.takeIn(overTheWire(server));
  expect(wiped.gatherWork()).toEqual(work);
  expect(wiped.unsent()).toBeUndefined();
});

it('sends only what has changed, and what was typed while a save was on its way', async () => {
  const [, pc] = await twoPcs();
  pc.type('one', 'blocks/score');
  const outgoing = pc.unsent()!;
  expect([Object.keys(outgoing.changes.lessons!), outgoing.changes.games]).toEqual([
    ['blocks/score'],
    {},
  ]);
  pc.noteSent(outgoing);
  pc.type('two', 'blocks/score');
  pc.noteSaved(outgoing, 'next');
  expect(pc.unsent()).toMatchObject({
    base: 'next',
    changes: { lessons: { 'blocks/score': { draft: 'two' } } },
  });
});

it('puts work done elsewhere in the editor of a PC that has not changed its own', async () => {
  const [first, second] = await twoPcs();
  second.type('later');
  second.sync();
  first.sit();
  first.sync();
  expect(first.versions()).toEqual(['later', 'shared']);
});

it('keeps what two PCs did offline, on both', async () => {
  const pcs = await twoPcs();
  for (const [n, pc] of pcs.entries()) {
    pc.sit();
    pc.type(`draft ${n}`);
    pc.type(`only ${n}`, `snake/${n}`);
    pc.openGameWork('pong', () => '').saveDraft(`game ${n}`);
  }
  for (const pc of [...pcs, ...pcs]) {
    pc.sit();
    pc.sync();
  }
  for (const pc of pcs) {
    pc.sit();
    const { draft, spares } = pc.readGame('pong')!;
    expect([draft, ...spares.map(({ code }) => code)].sort()).toEqual(['game 0', 'game 1']);
    expect(pc.versions().sort()).toEqual(['draft 0', 'draft 1']);
    expect([pc.versions('snake/0'), pc.versions('snake/1')]).toEqual([['only 0'], ['only 1']]);
    expect(pc.gatherWork()).toEqual(server.work);
  }
});

it('makes no second copy of a save whose reply was lost', async () => {
  const pc = await newPc();
  for (const code of ['ha', 'half', 'half typed']) {
    pc.type(code);
    pc.writeOwnRule('blocks', 'score', code);
    pc.sync(code === 'half typed' ? 'comes' : 'is lost');
  }
  expect(pc.versions()).toEqual(['half typed']);
  expect(server.work).toEqual({ ...pc.gatherWork(), setAside: [] });
  expect(pc.unsent()).toBeUndefined();
});

it('sends everything again to a server that has lost it', async () => {
  const [, pc] = await twoPcs();
  const before = server.work;
  server = { work: emptyWork(''), revision: '100' };
  pc.sync();
  expect(server.work).toEqual(before);
});

describe('a deleted game', () => {
  it('goes from the server, though other work was saved there meanwhile', async () => {
    const [first, second] = await twoPcs();
    second.type('later');
    second.sync();
    first.sit();
    first.deleteGame('pong');
    first.sync();
    expect([server.work.games, first.listGames(), first.unsent()]).toEqual([{}, [], undefined]);
  });

  it('comes back if it was edited elsewhere meanwhile', async () => {
    const [first, second] = await twoPcs();
    second.openGameWork('pong', () => '').saveDraft('better');
    second.sync();
    first.sit();
    first.deleteGame('pong');
    first.sync();
    expect([server.work.games.pong.draft, first.readGame('pong')?.draft]).toEqual([
      'better',
      'better',
    ]);
  });
});

it('lets two PCs settle on work that has the last draft of each, whatever came before', async () => {
  const pcs = [await newPc(), await newPc()];
  for (let seed = 0; seed < 30; seed++) {
    const random = seededRandom(seed);
    server = { work: emptyWork(''), revision: '0' };
    const last = new Map<unknown, string>();
    for (const pc of pcs) {
      pc.sit();
      pc.clearWork();
    }
    for (let step = 0; step < 14; step++) {
      const pc = pick(random, pcs);
      pc.sit();
      if (random() < 0.5) pc.sync(pick(random, ['comes', 'is lost'] as const));
      else {
        // Typing over a draft is meant to replace it.
        for (const [other, code] of last) if (code === pc.versions()[0]) last.delete(other);
        last.set(pc, `draft ${step}`);
        pc.type(`draft ${step}`);
      }
    }
    for (const pc of [...pcs, ...pcs, ...pcs]) {
      pc.sit();
      pc.sync();
    }
    for (const pc of pcs) {
      pc.sit();
      expect(pc.gatherWork(), `seed ${seed}`).toEqual(server.work);
      expect(pc.versions(), `seed ${seed}`).toEqual(expect.arrayContaining([...last.values()]));
    }
  }
});
