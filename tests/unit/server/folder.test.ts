import { existsSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { parseWorkFile } from '#storage/work-file.ts';
import { sample } from '../storage/samples.ts';
import { drafted, filesIn, inBothLanguages, LESSON, newFolder, PIN } from './school.ts';
import { DONE, refusal, setClock, startSchool } from './school.ts';

/** Permissions would not stop tests that run as root, so the disk's failures are acted. */
const disk = vi.hoisted(() => ({ failure: '' }));
vi.mock(import('node:fs/promises'), async (original) => {
  const real = await original();
  const open: typeof real.open = async (path, flags, mode) => {
    if (!disk.failure || flags !== 'w') return real.open(path, flags, mode);
    // A full disk lets a file be begun.
    if (disk.failure === 'ENOSPC') await real.writeFile(path, '{"form');
    throw Object.assign(new Error(disk.failure), { code: disk.failure });
  };
  return { ...real, open };
});
afterEach(() => void (disk.failure = ''));

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');
const saying = (en: string | RegExp) => ({ words: inBothLanguages(en) });

function draftIn(...path: string[]): string | undefined {
  const reading = parseWorkFile(read(...path));
  return reading.ok ? reading.work.lessons[LESSON].draft : undefined;
}

function folderWith(files: Record<string, string>): string {
  const folder = newFolder();
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Ann saves twice on each of three days. */
async function startWithThreeDays() {
  const school = await startSchool();
  let ann = await school.admit('Ann');
  for (const day of [7, 14, 21]) {
    setClock(new Date(2026, 8, day, 10));
    ann = await school.admit('Ann');
    for (const when of ['early', 'late']) await ann.save(drafted(`${when} on ${day}`));
  }
  return { ...school, ann };
}

describe('saved work', () => {
  it('is an ordinary work file, and outlives the server, as do the key and tokens', async () => {
    const before = await startSchool();
    const ann = await before.admit('安 Ann');
    await ann.save(drafted('// 旋转'));
    await ann.save({ place: LESSON });
    const kept = await ann.read();
    expect(parseWorkFile(read(ann.file))).toMatchObject({ ok: true, work: kept.work, damaged: [] });
    expect(kept.work).toMatchObject({ name: '安 Ann', place: LESSON, ...drafted('// 旋转') });
    before.stop();

    const { ask, key } = await startSchool(before.folder);
    expect(key).toBe(before.key);
    expect((await ask('GET /pupil/work', { as: ann.token })).body).toEqual(kept);
    expect((await ask(`GET /pupil/work?unless=${kept.revision}`, { as: ann.token })).body).toEqual({
      revision: kept.revision,
    });
  });

  it('is kept as it stood at the end of each earlier day', async () => {
    const { folder } = await startWithThreeDays();
    const files = filesIn(folder).filter((file) => file.startsWith('classes/'));
    expect(files.map((file) => [file.split('/').at(-2), draftIn(folder, file)])).toEqual([
      ['2026-09-07', 'late on 7'],
      ['2026-09-14', 'late on 14'],
      ['work', 'late on 21'],
    ]);
  });

  it('goes with its pupil, every copy of it, and then with its class', async () => {
    const { folder, ann, admit, command, classId, stored } = await startWithThreeDays();
    const bo = await admit('Bo');
    await bo.save(drafted('by Bo'));
    writeFileSync(ann.file, 'damaged');
    await ann.read();
    writeFileSync(`${ann.file}.part`, 'left by a power cut');

    expect(await command({ do: 'remove-pupil', pupilId: ann.pupilId })).toEqual(DONE);
    expect(filesIn(folder).filter((file) => file.includes(ann.pupilId))).toEqual([]);
    expect(read(folder, 'classes.json') + read(folder, 'classes.spare.json')).not.toContain('Ann');
    expect(await bo.draft()).toBe('by Bo');

    expect(await command({ do: 'remove-class', classId })).toEqual(DONE);
    expect(existsSync(join(folder, 'classes', classId))).toBe(false);
    expect(stored().classes).toMatchObject([{ id: stored().openId, pupils: [] }]);
  });
});

describe.each([
  ['ENOSPC', 'is full'],
  ['EROFS', 'is read-only'],
  ['EACCES', 'may not use it'],
  ['EIO', 'the system says EIO'],
])('a disk that says %s', (code, message) => {
  it('is explained to everyone, costs nothing, and can be put right', async () => {
    const { admit, tryPin, listen, folder, printed } = await startSchool();
    const ann = await admit('Ann');
    await ann.save(drafted('old'));
    const contents = () => filesIn(folder).map((file) => [file, read(folder, file)]);
    const before = contents();
    const teacher = await listen();
    const troubles = (all: unknown[]) => ({ school: expect.objectContaining({ troubles: all }) });

    disk.failure = code;
    expect(await ann.save(drafted('new'))).toEqual(refusal(507, message));
    expect(await tryPin('Bo', PIN)).toEqual(refusal(507, message));
    expect(contents()).toEqual(before);
    expect(printed).toEqual([inBothLanguages(message)]);
    await teacher.hears(troubles(printed));

    disk.failure = '';
    teacher.heard.length = 0;
    await ann.save(drafted('new'));
    await admit('Bo', '2222');
    expect(draftIn(ann.file)).toBe('new');
    await teacher.hears(troubles([]));
  });

  it('stops the start, and leaves the folder free', async () => {
    const folder = newFolder();
    disk.failure = code;
    await expect(startSchool(folder)).rejects.toMatchObject(saying(message));
    expect(filesIn(folder)).toEqual([]);
  });
});

describe('a damaged work file', () => {
  it('is kept aside, and the latest earlier day that can be read takes its place', async () => {
    const { folder, ann, printed } = await startWithThreeDays();
    const within = (part: string) => filesIn(folder).filter((file) => file.includes(part));
    const cut = read(ann.file).slice(0, 150);
    writeFileSync(ann.file, cut);
    expect(await ann.draft()).toBe('late on 14');
    expect(within('/damaged/').map((file) => read(folder, file))).toEqual([cut]);

    for (const file of [ann.file, join(folder, within('2026-09-14')[0])]) writeFileSync(file, '');
    expect(await ann.draft()).toBe('late on 7');
    expect(printed).toEqual(
      ['2026-09-14', '2026-09-07'].map((day) => inBothLanguages(`The copy from ${day} is in use`)),
    );
  });

  it('with no earlier day gives way to an empty one', async () => {
    const { admit, printed } = await startSchool();
    const ann = await admit('Ann');
    await ann.save(drafted('old'));
    writeFileSync(ann.file, '\0\0\0');
    expect((await ann.save(drafted('sent again'))).status).toBe(200);
    expect(printed).toEqual([inBothLanguages(/^Ann’s work file.*no earlier copy/)]);
  });
});

describe('the list of classes', () => {
  it.each(['damaged', 'missing'])('comes back from its spare copy when %s', async (state) => {
    const { admit, stop, folder, stored } = await startSchool();
    await admit('Ann');
    stop();
    const before = stored();
    if (state === 'damaged') writeFileSync(join(folder, 'classes.json'), '{"form');
    else rmSync(join(folder, 'classes.json'));

    const { printed } = await startSchool(folder);
    expect([stored(), printed]).toEqual([before, [inBothLanguages('spare copy is now in use')]]);
    const aside = filesIn(folder).filter((file) => file.includes('damaged'));
    expect(aside.map((file) => read(folder, file))).toEqual(state === 'damaged' ? ['{"form'] : []);
  });

  it.each([
    ['{"form', 'Neither classes.json nor classes.spare.json'],
    ['{"format":"tiny-game-lab-classes","version":2}', 'A newer version'],
  ])('is left alone when both copies are %s', async (text, message) => {
    const folder = folderWith({ 'classes.json': text, 'classes.spare.json': text });
    await expect(startSchool(folder)).rejects.toMatchObject(saying(message));
    expect(filesIn(folder).map((file) => read(folder, file))).toEqual([text, text]);
  });

  it('opens from version 1, even as Notepad saves it', async () => {
    const text = sample('classes-v1.json');
    const folder = folderWith({ 'classes.json': `\uFEFF${text.replaceAll('\n', '\r\n')}` });
    const { stored, printed } = await startSchool(folder);
    expect([stored(), printed]).toEqual([JSON.parse(text), []]);
  });
});

describe('the folder’s lock', () => {
  const IN_USE = 'Another Tiny Game Lab is using';
  const NO_PROCESS = 2 ** 31 - 1;

  it('keeps a second server out, and the first at work', async () => {
    const { folder, admit } = await startSchool();
    await expect(startSchool(folder)).rejects.toMatchObject(saying(IN_USE));
    await expect(startSchool(folder)).rejects.toMatchObject(saying(IN_USE));
    await admit('Ann');
  });

  it('holds for a server on another PC', async () => {
    const folder = folderWith({ 'in-use.lock': `${NO_PROCESS}\nanother-pc\n` });
    await expect(startSchool(folder)).rejects.toMatchObject(saying(IN_USE));
  });

  it.each([
    ['whose server has died', `${NO_PROCESS}\n${hostname()}\n`, 0],
    ['from before a power cut', `${process.pid}\n${hostname()}\n`, 60_000],
    ['dated by a clock that has been put back', '1\nanother-pc\n', -3_600_000],
  ])('is taken over if it is one %s', async (_, text, age) => {
    const folder = folderWith({ 'in-use.lock': text });
    const touched = new Date(Date.now() - age);
    utimesSync(join(folder, 'in-use.lock'), touched, touched);
    await startSchool(folder);
    await expect(startSchool(folder)).rejects.toMatchObject(saying(IN_USE));
  });

  it.each(['saves', 'stops'])('is respected by a server that slept, and then %s', async (next) => {
    const { folder, admit, stop } = await startSchool();
    const ann = await admit('Ann');
    writeFileSync(join(folder, 'in-use.lock'), '1\nanother-pc\n');
    if (next === 'saves') expect(await ann.save(drafted('late'))).toEqual(refusal(507, IN_USE));
    stop();
    expect(read(folder, 'in-use.lock')).toBe('1\nanother-pc\n');
  });
});

it('tells the teacher of a work file that cannot be opened', async () => {
  const { admit, ask, printed } = await startSchool();
  const ann = await admit('Ann');
  await ann.save(drafted('old'));
  rmSync(ann.file);
  mkdirSync(ann.file);
  expect(await ask('GET /pupil/work', { as: ann.token })).toEqual(refusal(507, /EISDIR/));
  expect(printed).toEqual([inBothLanguages(/EISDIR/)]);
});
