import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_WORK_FILE_BYTES } from '#common/limits.ts';
import { csvForExcel } from '#storage/csv.ts';
import { WORK_FILE_PROBLEMS as PROBLEMS } from '#storage/work-file-problems.ts';
import { parseWorkFile, readWorkFile, workFileName, workFileText } from '#storage/work-file.ts';
import { tidyName } from '#storage/tidy-name.ts';
import { freshBrowser } from './browser.ts';
import { stubFileReader } from './file-reader.ts';
import { sample } from './samples.ts';

const TEXT = sample('work-file-v1.json');
const CLEAN = parseWorkFile(TEXT);
const edited = (change: object): string => JSON.stringify({ ...JSON.parse(TEXT), ...change });

stubFileReader();

describe('a work file', () => {
  it.each([
    ['with a byte-order mark and CRLF', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
    ['broken by word wrap', TEXT.replace(/.{50}/g, '$&\r\r\n')],
    ['inside a message', `Here is my work :-{\n\n${TEXT}\nThank you!`],
    ['with no-break spaces for indents', TEXT.replace(/^ +/gm, '\u00a0 \u00a0')],
  ])('reads the same %s', async (_, content) => {
    expect(CLEAN.ok).toBe(true);
    expect(await readWorkFile(new File([content], 'work.txt'))).toEqual(CLEAN);
  });

  it.each([
    ['empty', ' \r\n'],
    ['foreign', '{"name":"a package"}'],
    ['foreign', 'function rotate() {}'],
    ['archive', 'PK\x03\x04'],
    ['several', TEXT + TEXT],
    ['damaged', TEXT.slice(0, 900)],
    ['damaged', TEXT.slice(100)],
    ['damaged', edited({ lessons: 7 })],
    ['newer', edited({ version: 3, lessons: 7 })],
    ['tooManyEntries', edited({ lessons: { ...Array(1001).fill(0) } })],
    ['tooLarge', TEXT.padEnd(MAX_WORK_FILE_BYTES + 1)],
  ] as const)('is refused as %s (%#)', (name, text) => {
    expect(parseWorkFile(text)).toEqual({ ok: false, problem: PROBLEMS[name] });
  });

  it('is refused by its size before it is read', async () => {
    expect(await readWorkFile({ size: MAX_WORK_FILE_BYTES + 1 } as File)).toMatchObject({
      problem: { en: 'This file is too large: it is 5.1 MB, and the limit is 5 MB.' },
    });
  });

  it('opens around a damaged lesson, which is set aside', () => {
    const { lessons } = JSON.parse(TEXT);
    const reading = parseWorkFile(edited({ lessons: { ...lessons, 'snake/wrap': { draft: 1 } } }));
    expect(reading).toMatchObject({ damaged: ['snake/wrap'], work: { lessons } });
    expect(reading.ok && reading.work.setAside.at(-1)?.text).toBe('{"draft":1}');
  });

  it('leaves out old runs rather than grow too large to load', async () => {
    const { page } = await freshBrowser();
    for (let lesson = 0; lesson < 12; lesson++) {
      const work = page.openExerciseWork(`course/${lesson}`);
      for (let run = 0; run < 8; run++) work.recordRun(String(run).repeat(60_000), true);
      work.close();
    }
    const { text, fits } = page.currentWorkText();
    const reading = parseWorkFile(text);
    expect(fits).toBe(true);
    expect(reading.ok && reading.work.lessons['course/11'].passedCode).toBe('7'.repeat(60_000));
  });

  it('is named for the pupil and the day', () => {
    expect(workFileName('示例', new Date(2026, 0, 5))).toBe('示例-tiny-game-lab-2026-01-05.json');
    expect(tidyName(' a\r\n\u202eb\u3000')).toBe('a b');
  });
});

it.for([1, 2])(
  'answers a mangled v%i file with work or a reason, and loses no draft',
  async (version) => {
    const TEXT = sample(`work-file-v${version}.json`);
    const { page } = await freshBrowser();
    const place = fc.nat(TEXT.length);
    const spliced = fc
      .tuple(place, fc.nat(30), fc.string())
      .map(([at, cut, text]) => TEXT.slice(0, at) + text + TEXT.slice(at + cut));
    const swapped = fc.tuple(fc.nat(80), fc.jsonValue()).map(([target, other]) => {
      let count = 0;
      return JSON.stringify(JSON.parse(TEXT), (_, value) => (count++ === target ? other : value));
    });
    const oddKeys = fc
      .constantFrom('__proto__', 'constructor', 'toString', '')
      .map((key) => TEXT.replace(/"(blocks|score|snake\/colours|k3x9a7|best)":/g, `"${key}":`));
    const bytes = fc.uint8Array({ size: 'large' }).map((list) => new TextDecoder().decode(list));
    const mine = page.openExerciseWork('blocks/score');
    let opened = 0;
    await fc.assert(
      fc.property(fc.oneof(spliced, swapped, oddKeys, bytes), (text) => {
        const reading = parseWorkFile(text);
        if (!reading.ok) return void expect(Object.values(PROBLEMS)).toContain(reading.problem);
        opened++;
        page.clearWork();
        mine.saveDraft('mine');
        page.restoreWork(reading.work);
        expect(parseWorkFile(page.currentWorkText().text)).toMatchObject({
          damaged: [],
          work: {
            lessons: { 'blocks/score': { draft: 'mine' } },
            games: JSON.parse(JSON.stringify(reading.work.games)),
          },
        });
      }),
      { seed: 11, numRuns: 2000 },
    );
    expect(opened).toBeGreaterThan(500);
  },
);

it.each([
  ['Renée Müller', 'windows-1252', Buffer.from('Renée Müller', 'latin1')],
  ['王明', 'gbk', Buffer.from('cdf5c3f7', 'hex')],
  // Its second byte is a backslash.
  ['王錦', 'gbk', Buffer.from('cdf5e55c', 'hex')],
  ['a\uFFFD', 'utf-8', Buffer.from('a\uFFFD')],
] as const)('refuses %s until it is said to be %s', async (name, encoding, bytes) => {
  const [before, after] = edited({ name: '@', lessons: {} }).split('@');
  const file = new File([before, bytes, after], 'a.txt');
  expect(await readWorkFile(file)).toEqual({ ok: false, problem: PROBLEMS.encoding });
  expect(await readWorkFile(file, encoding)).toMatchObject({ work: { name } });
});

it.each(['utf-16le', 'utf-16be'] as const)('opens %s with no mark, once told', async (encoding) => {
  const bytes = Buffer.from(edited({ name: '王明' }), 'utf16le');
  const file = new File([encoding === 'utf-16be' ? bytes.swap16() : bytes], 'a.txt');
  expect(await readWorkFile(file)).toEqual({ ok: false, problem: PROBLEMS.encoding });
  expect(await readWorkFile(file, encoding)).toMatchObject({ work: { name: '王明' } });
});

it('does not blame the encoding of a picture', async () => {
  const picture = new File([Buffer.from('89504e47ffd8', 'hex')], 'a.png');
  expect(await readWorkFile(picture)).toEqual({ ok: false, problem: PROBLEMS.foreign });
});

it('writes hand-ins in ASCII, and reads them and their UTF-8 form back whole', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'示例éëü😀ßŁЖa'), minLength: 1, maxLength: 8 });
  const keepsName = fc.property(name, async (name) => {
    const text = workFileText({ ...CLEAN.work, name }, new Date(0));
    expect(text).toMatch(/^[\n -~]+$/);
    // Version 1 files also come as UTF-8, in which the name may be all that is not ASCII.
    const released = JSON.stringify({
      ...JSON.parse(text),
      lessons: {},
      ownRules: {},
      setAside: [],
    });
    for (const content of [text, released]) {
      expect(await readWorkFile(new File([content], 'a.json'))).toMatchObject({ work: { name } });
    }
  });
  await fc.assert(keepsName, { seed: 5, numRuns: 200 });
});

it('writes a CSV in which names stay text', () => {
  const names = ['示例', 'a,"b"', '=1+1', ' @x', '＝1', '-1\n', '007', '3-12', '12', '<b>'];
  expect(csvForExcel([names, [3]])).toBe(
    `\uFEFF示例,"a,""b""","'=1+1","' @x","'＝1","'-1\n","'007","'3-12",12,<b>\r\n3\r\n`,
  );
});
