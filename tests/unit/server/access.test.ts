import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DONE, drafted, filesIn, PIN, refusal, setClock, startSchool } from './school.ts';

const MINUTE = 60_000;
const SIGNED_OUT = refusal(401, 'not signed in');

describe('the teacher’s routes', () => {
  it('need the key, which a pupil’s token is not', async () => {
    const { ask, admit, key, stored } = await startSchool();
    const { token, pupilId } = await admit('Ann');
    for (const as of [undefined, '', key.slice(0, -1), `${key}0`, token]) {
      const replies = [
        await ask('GET /teacher/news', { as }),
        await ask(`GET /teacher/work/${pupilId}`, { as }),
        await ask('POST /teacher/command', { as, body: { do: 'remove-pupil', pupilId } }),
      ];
      expect(replies).toEqual(Array(3).fill(refusal(401, 'teacher’s key')));
    }
    expect(stored().classes[0].pupils).toHaveLength(1);
    expect((await ask(`GET /teacher/work/${pupilId}`, { as: key })).status).toBe(200);
  });
});

describe('a token', () => {
  it('reads and writes its own pupil’s work, whoever the request names', async () => {
    const { ask, admit } = await startSchool();
    const [ann, bo] = [await admit('Ann'), await admit('Bo')];
    await ann.save(drafted('by Ann'));
    const body = { base: 'none', changes: drafted('by Bo'), pupilId: ann.pupilId };
    await ask(`PUT /pupil/work?pupilId=${ann.pupilId}`, { as: bo.token, body });
    expect([await ann.draft(), await bo.draft()]).toEqual(['by Ann', 'by Bo']);
    expect(await ask(`GET /pupil/work/${ann.pupilId}`, { as: bo.token })).toEqual(
      refusal(404, 'no such address'),
    );
  });

  it('is needed on every route of a pupil’s, and cannot be altered', async () => {
    const { ask, admit, key } = await startSchool();
    const [ann, bo] = [await admit('Ann'), await admit('Bo')];
    const [id, ends, signature] = ann.token.split('.');
    const altered = [`${bo.pupilId}.${ends}.${signature}`, `${id}.${ends}0.${signature}`];
    for (const as of [key, id, `${id}.${ends}.`, ...altered]) {
      expect(await ask('GET /pupil/work', { as })).toEqual(SIGNED_OUT);
    }
    const routes = ['GET work', 'PUT work', 'GET news', 'GET task', 'POST help', 'POST vote'];
    for (const route of routes) {
      expect(await ask(route.replace(' ', ' /pupil/')), route).toEqual(SIGNED_OUT);
    }
  });

  it('lasts a school day', async () => {
    const { ask, admit } = await startSchool();
    const { token: as } = await admit('Ann');
    setClock(Date.now() + 11 * 60 * MINUTE);
    expect((await ask('GET /pupil/work', { as })).status).toBe(200);
    setClock(Date.now() + 61 * MINUTE);
    expect(await ask('GET /pupil/work', { as })).toEqual(SIGNED_OUT);
  });

  it('ends with its stream when the PIN is reset, even if the same PIN is set again', async () => {
    const { ask, admit, command } = await startSchool();
    const ann = await admit('Ann');
    await ann.save(drafted('kept'));
    const { closed } = await ann.listen();
    expect(await command({ do: 'reset-pin', pupilId: ann.pupilId })).toEqual(DONE);
    await closed;
    expect(await ask('GET /pupil/work', { as: ann.token })).toEqual(SIGNED_OUT);
    expect(await (await admit('Ann')).draft()).toBe('kept');
    expect(await ask('GET /pupil/work', { as: ann.token })).toEqual(SIGNED_OUT);
  });
});

describe('joining', () => {
  it('needs a name and a PIN of digits', async () => {
    const { tryPin, admit } = await startSchool();
    expect(await tryPin(' \n', PIN)).toEqual(refusal(400, 'Type your name'));
    for (const pin of ['', '123', '12a4', '1'.repeat(13)]) {
      expect(await tryPin('Ann', pin)).toEqual(refusal(400, '4 to 12 digits'));
    }
    const { pupilId } = await admit('Li Ming', '1234');
    expect(await admit('liming', ' １２３４')).toMatchObject({ pupilId });
    expect(await tryPin('Li Ming', '4321')).toEqual(refusal(403, /not the PIN.*add a number/));
  });

  it('keeps to the list, shows no more than its names, and keeps namesakes apart', async () => {
    const { ask, tryPin, admit, addList } = await startSchool();
    await addList(['1', '王伟'], ['2', '王伟']);
    const [first, second] = [await admit('1 王伟'), await admit('2王伟', '2222')];
    expect((await ask('GET /door')).body).toEqual({
      className: '',
      list: [
        { id: first.pupilId, label: '1 王伟' },
        { id: second.pupilId, label: '2 王伟' },
      ],
    });
    expect(await tryPin('王伟', PIN)).toEqual(refusal(400, 'Several pupils have that name'));
    expect(await tryPin('Ann', PIN)).toEqual(refusal(403, 'not on the list'));
    expect(await ask('POST /join', { body: { pupilId: second.pupilId, pin: PIN } })).toEqual(
      refusal(403, /not the PIN.*reset it\.$/),
    );
  });

  it('is only to the class that is open', async () => {
    const { ask, admit, command } = await startSchool();
    const { pupilId } = await admit('Ann');
    await command({ do: 'add-class', name: '7B' });
    expect((await ask('GET /door')).body).toEqual({ className: '7B' });
    expect(await ask('POST /join', { body: { pupilId, pin: PIN } })).toEqual(
      refusal(403, 'not on the list'),
    );
  });

  it('stores a PIN only as a salted hash, which not even the teacher is sent', async () => {
    const { admit, folder, stored, listen } = await startSchool();
    await (await admit('Ann')).save(drafted('a'));
    await admit('Bo');
    const [ann, bo] = stored().classes[0].pupils.map(({ pin }) => pin!.split(':')[1]);
    expect(ann).not.toBe(bo);
    for (const file of filesIn(folder)) {
      expect(readFileSync(join(folder, file), 'utf8')).not.toContain(PIN);
    }
    const { heard, hears } = await listen();
    await hears({ about: 'school' });
    expect(JSON.stringify(heard)).not.toContain(ann);
  });

  it('never makes a path of a name, or of an id in the work', async () => {
    const { admit, folder, ask, key } = await startSchool();
    const names = ['../x', '..\\..\\x', '__proto__', 'constructor', '<b>', 'CON'];
    for (const name of names) {
      const pupil = await admit(name);
      await pupil.save({ memories: { [name]: 'text' } });
      expect((await pupil.read()).work.name).toBe(name);
    }
    const files = filesIn(dirname(folder));
    const isWork = (file: string) => /^[^/]+\/classes\/\w{16}\/work\/\w{16}\.json$/.test(file);
    expect(files.filter(isWork)).toHaveLength(names.length);
    expect(files.filter((file) => !isWork(file)).map((file) => file.split('/')[1])).toEqual([
      'classes.json',
      'classes.spare.json',
      'in-use.lock',
    ]);
    expect(await ask('GET /teacher/work/..%2F..%2F..%2Fclasses', { as: key })).toEqual(
      refusal(404, 'no such pupil'),
    );
  });
});

describe('wrong PINs', () => {
  const TOO_MANY = refusal(429, 'Too many wrong PINs. Wait 5 min');

  async function startWithGuesses() {
    setClock(Date.now());
    const school = await startSchool();
    async function guess(name: string, from: string, times = 5) {
      const tries = Array.from({ length: times }, () => school.tryPin(name, '0000', from));
      return (await Promise.all(tries)).filter(({ status }) => status === 403).length;
    }
    return { ...school, guess };
  }

  it('shut one PC out of a name for five minutes, even if they come at once', async () => {
    const { admit, guess, tryPin } = await startWithGuesses();
    await admit('Ann');
    expect(await guess('Ann', 'pc-1', 12)).toBe(5);
    expect(await tryPin('Ann', PIN, 'pc-1')).toEqual(TOO_MANY);
    expect((await tryPin('Ann', PIN, 'pc-2')).status).toBe(200);
    setClock(Date.now() + 5 * MINUTE);
    expect((await tryPin('Ann', PIN, 'pc-1')).status).toBe(200);
  });

  it('from many PCs shut the name, until its PIN is reset', async () => {
    const { admit, guess, tryPin, command } = await startWithGuesses();
    const { pupilId } = await admit('Ann');
    for (const pc of [1, 2, 3, 4]) expect(await guess('Ann', `pc-${pc}`)).toBe(5);
    expect(await tryPin('Ann', PIN, 'pc-5')).toEqual(TOO_MANY);
    await command({ do: 'reset-pin', pupilId });
    await admit('Ann');
    expect((await tryPin('Ann', PIN, 'pc-1')).status).toBe(200);
  });

  it('at many names shut the PC out', async () => {
    const { admit, guess, tryPin } = await startWithGuesses();
    for (let n = 0; n <= 10; n++) await admit(`Pupil ${n}`);
    for (let n = 0; n < 10; n++) expect(await guess(`Pupil ${n}`, 'pc-1')).toBe(5);
    expect(await tryPin('Pupil 10', PIN, 'pc-1')).toEqual(refusal(429, 'from this computer'));
    expect((await tryPin('Pupil 10', PIN, 'pc-2')).status).toBe(200);
  });
});

describe('a request', () => {
  it('from another site is refused, even with the key', async () => {
    const { ask, key, port, stored } = await startSchool();
    const own = `http://127.0.0.1:${port}`;
    const body = { do: 'add-class', name: '7B' };
    const send = (headers = {}) => ask('POST /teacher/command', { as: key, body, headers });
    for (const headers of [
      { origin: 'http://other.invalid' },
      { origin: 'null' },
      { origin: `${own}0` },
      { 'sec-fetch-site': 'cross-site' },
      { 'sec-fetch-site': 'same-site' },
    ]) {
      expect(await send(headers)).toEqual(refusal(403, 'Other sites'));
    }
    expect(stored().classes).toHaveLength(1);
    expect(await send({ origin: own, 'sec-fetch-site': 'same-origin' })).toEqual(DONE);
  });

  it('under a name that is not this PC’s is refused', async () => {
    const { ask, port } = await startSchool();
    const under = (name: string) => ask('GET /door', { headers: { host: `${name}:${port}` } });
    for (const name of ['other.invalid', 'localhost.other.invalid', '127.0.0.1.invalid']) {
      expect(await under(name)).toEqual(refusal(403, 'does not answer to this name'));
    }
    expect((await under('localhost')).status).toBe(200);
  });
});
