import { expect, it } from 'vitest';
import { MAX_CLASSES, MAX_COMMAND_BYTES, MAX_PUPILS, MAX_STREAMS } from '#common/class-limits.ts';
import { MAX_ENTRIES, MAX_WORK_FILE_BYTES } from '#common/limits.ts';
import { DONE, drafted, PIN, PLACE, refusal, startSchool } from './school.ts';

const NOBODY = '0'.repeat(16);

it('refuses a body that is too long, without waiting for it', async () => {
  const { ask, admit, key } = await startSchool();
  const { token } = await admit('Ann');
  for (const [route, as, bytes, limit] of [
    ['POST /join', undefined, 2048, '2 kB'],
    ['POST /pupil/help', token, 2048, '2 kB'],
    ['POST /pupil/vote', token, 2048, '2 kB'],
    ['PUT /pupil/work', token, MAX_WORK_FILE_BYTES, '5 MB'],
    ['POST /teacher/command', key, MAX_COMMAND_BYTES, '1 MB'],
  ] as const) {
    expect(await ask(route, { as, headers: { 'content-length': bytes + 1 } })).toEqual(
      refusal(413, `the limit is ${limit}`),
    );
  }
});

it('says what is wrong with a request that it cannot use', async () => {
  const { ask, command, key } = await startSchool();
  const body = { name: 'Ann', pin: PIN };
  const headers = { 'transfer-encoding': 'chunked' };
  expect(await ask('POST /join', { body, headers })).toEqual(refusal(400, '(Content-Length)'));
  expect(await ask('POST /join', { body: '{"name":' })).toEqual(refusal(400, '(JSON)'));
  expect(await ask('POST /join', { body: { ...body, pin: 1 } })).toEqual(refusal(400, '(pin)'));
  expect(await command({ do: 'call', place: { ...PLACE, path: '//other.invalid/' } })).toEqual(
    refusal(400, '(place.path)'),
  );
  expect(await ask('GET /do\\or')).toEqual(refusal(400, '(URL)'));
  expect((await ask('HEAD /teacher/news', { as: key })).status).toBe(404);
  expect(await ask('GET /nothing')).toEqual(refusal(404, 'no such address'));
  expect(await command({ do: 'open-class', classId: NOBODY })).toEqual(
    refusal(404, 'no such class'),
  );
  expect(await command({ do: 'reset-pin', pupilId: NOBODY })).toEqual(
    refusal(404, 'no such pupil'),
  );
});

it('refuses work that a work file could not hold, and keeps what it had', async () => {
  const ann = await (await startSchool()).admit('Ann');
  await ann.save(drafted('kept'));
  const memories = Object.fromEntries(Array.from({ length: MAX_ENTRIES }, (_, n) => [n, '']));
  // Each of these takes three bytes on the way, and six in the file.
  for (const changes of [{ memories }, drafted('蛇'.repeat(MAX_WORK_FILE_BYTES / 5))]) {
    expect(await ann.save(changes)).toEqual(refusal(413, '5 MB or 1000 entries'));
  }
  expect(await ann.draft()).toBe('kept');
});

it('takes only one of two saves that were made to the same revision', async () => {
  const { ask, admit } = await startSchool();
  const ann = await admit('Ann');
  const drafts = ['here', 'there'];
  const replies = await Promise.all(
    drafts.map((draft) =>
      ask('PUT /pupil/work', { as: ann.token, body: { base: 'none', changes: drafted(draft) } }),
    ),
  );
  expect(replies).toContainEqual(refusal(409, 'has changed meanwhile'));
  expect(drafts.filter((_, at) => replies[at].status === 200)).toEqual([await ann.draft()]);
});

it('limits each pupil’s streams and the teacher’s, and frees one that closes', async () => {
  const { open, ask, admit, key } = await startSchool();
  for (const [route, as] of [
    ['GET /pupil/news', (await admit('Ann')).token],
    ['GET /pupil/news', (await admit('Bo')).token],
    ['GET /teacher/news', key],
  ]) {
    const streams = await Promise.all(
      Array.from({ length: MAX_STREAMS }, () => open(route, { as })),
    );
    expect(streams.map(({ statusCode }) => statusCode)).toEqual(Array(MAX_STREAMS).fill(200));
    expect(await ask(route, { as })).toEqual(refusal(429, '8 windows'));
    streams[0].destroy();
    await expect
      .poll(async () => (await open(route, { as })).statusCode, { interval: 5, timeout: 20_000 })
      .toBe(200);
  }
});

it('limits a class’s pupils, from a list or by joining', async () => {
  const { addList, command, classId, tryPin } = await startSchool();
  const rows = Array.from({ length: MAX_PUPILS }, (_, n): [string, string] => ['', `Pupil ${n}`]);
  expect(await addList(...rows)).toEqual(DONE);
  expect(await addList(['', 'Ann'])).toEqual(refusal(403, '1000 pupils at most'));
  await command({ do: 'let-anyone-join', classId, anyoneMayJoin: true });
  expect(await tryPin('Ann', PIN)).toEqual(refusal(403, '1000 pupils at most'));
});

it('limits the names that one PC may take', async () => {
  const { tryPin } = await startSchool();
  for (let n = 0; n < 80; n++) expect((await tryPin(`Pupil ${n}`, PIN, 'pc-1')).status).toBe(200);
  expect(await tryPin('Ann', PIN, 'pc-1')).toEqual(refusal(429, 'from this computer'));
  expect((await tryPin('Ann', PIN, 'pc-2')).status).toBe(200);
});

it('limits the classes', async () => {
  const { command } = await startSchool();
  const add = () => command({ do: 'add-class', name: '7B' });
  for (let n = 1; n < MAX_CLASSES; n++) expect(await add()).toEqual(DONE);
  expect(await add()).toEqual(refusal(403, '50 classes'));
});
