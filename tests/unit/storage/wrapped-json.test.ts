import { describe, expect, it } from 'vitest';
import { WORK_FILE_PROBLEMS as PROBLEMS } from '#storage/work-file-problems.ts';
import { parseWorkFile } from '#storage/work-file.ts';
import { freshBrowser } from './browser.ts';
import { sample } from './samples.ts';

const TEXT = sample('work-file-v1.json');
const CLEAN = parseWorkFile(TEXT);
const REFUSED = { ok: false, problem: PROBLEMS.brokenLines };
const WIDTHS = Array.from({ length: 101 }, (_, n) => 20 + n);

/** Breaks each long line at the last `gap` that fits, and puts `by` there. */
const wrapAt = (gap: string, by: string) => (text: string, width: number) =>
  text.replace(
    new RegExp(`(?=.{${width + 1}})(.{0,${width - 1}}\\S)${gap}|.+`, 'g'),
    (all, kept) => (kept ? kept + by.replace('$&', all.slice(kept.length)) : all),
  );
const cutAt = (ending: string) => (text: string, width: number) =>
  text.replace(new RegExp(`.{${width}}(?=.)`, 'g'), `$&${ending}`);

const KEEPING = {
  'after a space': wrapAt(' +', '$&\r\n'),
  'before a space': wrapAt('(?= )', '\n'),
  'by Notepad': cutAt('\r\r\n'),
};
const ALL = {
  ...KEEPING,
  'at a column': cutAt('\n'),
  'in place of the spaces': wrapAt(' +', '\r\n'),
  'in place of one space': wrapAt(' ', '\n'),
  'at a column, then trimmed': (text: string, width: number) =>
    cutAt('\n')(text, width).replace(/^ +| +$/gm, ''),
};

it('refuses a file in which a break took the place of a space', () => {
  expect(parseWorkFile(TEXT.replace('return cleared', 'return\ncleared'))).toEqual(REFUSED);
});

it.each(Object.entries(KEEPING))('loads a file that was wrapped %s', (_, wrap) => {
  for (const width of WIDTHS) expect(parseWorkFile(wrap(TEXT, width))).toEqual(CLEAN);
});

it('loads a file that was cut at one column again and again', () => {
  for (const width of [40, 64, 72, 76])
    expect(parseWorkFile(cutAt('\n')(TEXT, width))).toEqual(CLEAN);
});

describe.each(Object.entries(ALL))('wrapped %s', (_, wrap) => {
  it('a file loads whole or is refused with the cause', () => {
    for (const width of WIDTHS) {
      const reading = parseWorkFile(wrap(TEXT, width));
      expect(reading, `width ${width}`).toEqual(reading.ok ? CLEAN : REFUSED);
    }
  });

  it('the text from “Copy as text” always loads whole', async () => {
    const { page } = await freshBrowser(JSON.parse(sample('browser-storage-v1.json')));
    page.openExerciseWork('blocks/draw').saveDraft('"a  b": "\\u0020 \\" \\\\ "\t');
    const { text } = page.currentWorkMessage();
    for (const width of WIDTHS) {
      const reading = parseWorkFile(`Hello,\n${wrap(text, width)}\nBye`);
      expect(reading.ok && reading.work).toEqual(page.gatherWork());
    }
  });
});

it('does not take an escape in a reader’s code for an escaped space', () => {
  const text = TEXT.replace('// spare', () => String.raw`// a \\u0020`);
  expect(parseWorkFile(`Hello,\n${text}`)).toEqual(parseWorkFile(text));
});
