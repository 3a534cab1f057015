import { describe, expect, it, vi } from 'vitest';
import { MAX_RUNS } from '#common/limits.ts';
import { freshBrowser, openPage } from './browser.ts';

const ID = 'blocks/rotate';
const KEY = `tgl:lesson:${ID}`;

describe('a lesson', () => {
  it('has its draft on the next page, even an empty one', async () => {
    const { page } = await freshBrowser();
    for (const draft of ['one', '']) {
      page.openExerciseWork(ID).saveDraft(draft);
      expect((await openPage()).openExerciseWork(ID).read().draft).toBe(draft);
    }
  });

  it('keeps the last few different runs, and the passing code however old', async () => {
    const work = (await freshBrowser()).page.openExerciseWork(ID);
    work.recordRun('right', true);
    for (let run = 0; run < 40; run++) work.recordRun(`wrong ${run >> 1}`, false);
    const { history, passedCode } = work.read();
    expect(history).toHaveLength(MAX_RUNS);
    expect(history.slice(0, 2).map(({ code }) => code)).toEqual(['wrong 19', 'wrong 18']);
    expect(passedCode).toBe('right');
  });

  it('keeps the puzzle’s code apart from the reader’s own', async () => {
    const work = (await freshBrowser()).page.openExerciseWork(ID);
    work.recordRun('mine', true);
    work.recordPuzzle('lines');
    expect(work.read()).toMatchObject({
      passedCode: 'mine',
      puzzleCode: 'lines',
      history: [{ code: 'mine' }],
    });
  });

  it('keeps one spare for a run of edits, and never drops one that it passes through', async () => {
    const work = (await freshBrowser()).page.openExerciseWork(ID);
    work.keepSpare('ab');
    work.keepSpare('a');
    work.keepSpare('ab', 'a');
    work.keepSpare('abc', 'ab');
    work.keepSpare('abcd', 'abc');
    // Reset keeps the code, and is then an edit like any other.
    work.keepSpare('abcd');
    work.keepSpare('starter', 'abcd');
    expect(work.read().spares.map(({ code }) => code)).toEqual(['starter', 'abcd', 'ab']);
  });

  it.each([
    ['', 'untouched'],
    ['edit', 'tried'],
    ['fail', 'tried'],
    ['pass fail', 'passed'],
    ['pass look pass', 'passed'],
    ['fail look pass', 'passed-with-solution'],
    ['puzzle', 'passed-with-solution'],
    ['puzzle fail', 'passed-with-solution'],
    ['puzzle pass', 'passed-with-solution'],
    ['pass puzzle pass', 'passed'],
  ])('after "%s" is %s', async (steps, progress) => {
    const { page } = await freshBrowser();
    const work = page.openExerciseWork(ID);
    for (const step of steps.split(' ')) {
      if (step === 'edit') work.saveDraft('code');
      if (step === 'puzzle') work.recordPuzzle('lines');
      if (step === 'look') work.markSawSolution();
      if (step === 'pass' || step === 'fail') work.recordRun(step, step === 'pass');
    }
    expect(page.progressOf(ID)).toBe(progress);
  });
});

describe('two tabs', () => {
  async function twoTabs() {
    const first = (await freshBrowser()).page.openExerciseWork(ID);
    const second = (await openPage()).openExerciseWork(ID);
    const shown = vi.fn();
    first.onOutsideChange(shown);
    second.saveDraft('newer');
    return { first, second, shown };
  }

  it('tell each other of a new draft, and can then go on from it', async () => {
    const { first, shown } = await twoTabs();
    window.dispatchEvent(new Event('storage'));
    expect(shown.mock.calls).toEqual([['newer']]);
    first.saveDraft('newer still');
    expect(first.read()).toMatchObject({ draft: 'newer still', spares: [] });
  });

  it('keep both texts when one missed the news', async () => {
    const { first, second, shown } = await twoTabs();
    first.saveDraft('stal');
    first.saveDraft('stale');
    first.recordRun('stale', false);
    first.markSawSolution();
    expect(second.read()).toMatchObject({ draft: 'newer', spares: [{ code: 'stale' }] });
    await Promise.resolve();
    expect(shown.mock.calls).toEqual([['newer']]);
  });

  it('hear nothing once closed', async () => {
    const { first, shown } = await twoTabs();
    first.close();
    window.dispatchEvent(new Event('storage'));
    expect(shown).not.toHaveBeenCalled();
  });
});

describe('storage that is', () => {
  it('denied still holds the work for a file', async () => {
    const { page } = await freshBrowser();
    vi.stubGlobal('localStorage', null);
    expect(page.storageTrouble()).toBe('denied');
    page.openExerciseWork(ID).saveDraft('code');
    expect(page.gatherWork().lessons[ID].draft).toBe('code');
  });

  it('full says so until there is room again', async () => {
    const { page, room, disk } = await freshBrowser({ other: 'site' });
    const work = page.openExerciseWork(ID);
    room.characters = 10;
    work.saveDraft('code');
    expect([page.storageTrouble(), work.read().draft]).toEqual(['full', 'code']);
    room.characters = Infinity;
    work.saveDraft('more code');
    expect(page.storageTrouble()).toBeUndefined();
    expect(disk[KEY]).toContain('more code');
  });
});

describe.each([
  ['cut off', '{"version":1,"draft":"fun'],
  ['of the wrong shape', '{"version":1,"draft":7,"sawSolution":false,"history":[]}'],
  ['null', 'null'],
  ['from a newer version', '{"version":2,"draft":"x","sawSolution":false,"history":[]}'],
])('an entry that is %s', (_, text) => {
  it('is set aside, and travels in the work file', async () => {
    const { page } = await freshBrowser({ [KEY]: text });
    page.openExerciseWork('snake/wrap').saveDraft('fine');
    const { lessons, setAside } = page.gatherWork();
    expect(Object.keys(lessons)).toEqual(['snake/wrap']);
    expect(setAside).toEqual([{ key: `lesson:${ID}`, text }]);
    expect((await openPage()).listSetAside()).toEqual(setAside);
  });

  it('stays where it is when there is no room for a copy', async () => {
    const { page, room, disk } = await freshBrowser({ [KEY]: text });
    room.characters = text.length;
    const work = page.openExerciseWork(ID);
    room.characters = Infinity;
    work.saveDraft('new');
    expect([disk[KEY], work.read().draft, page.storageTrouble()]).toEqual([text, 'new', 'full']);
  });
});

it('clears all but the settings, and other sites’ keys, for the next pupil', async () => {
  const { page, disk } = await freshBrowser({ other: 'site', [KEY]: 'damaged' });
  page.openExerciseWork(ID).saveDraft('code');
  page.writeName('Pupil 1');
  page.rememberPlace(ID);
  page.writeGameMemory('blocks', '5');
  page.writeOwnRule('blocks', 'score', 'code');
  page.writeSetting('theme', 'dark');
  page.clearWork();
  expect({ ...disk }).toEqual({
    other: 'site',
    'tgl:setting:theme': 'dark',
    'tgl:setting:clearings': '1',
  });
});

it('gives a rule back to the game', async () => {
  const { page } = await freshBrowser();
  page.writeOwnRule('blocks', 'score', 'one');
  page.writeOwnRule('blocks', 'fall', 'two');
  page.writeOwnRule('blocks', 'score', undefined);
  expect(page.readOwnRules('blocks')).toStrictEqual({ fall: 'two' });
});

it('sets aside another tab’s version of a rule, and none of its own', async () => {
  const { page } = await freshBrowser();
  page.writeOwnRule('blocks', 'score', 'one');
  page.writeOwnRule('blocks', 'score', 'two');
  const other = await openPage();
  other.writeOwnRule('blocks', 'score', `${other.readOwnRules('blocks').score} more`);
  page.writeOwnRule('blocks', 'score', 'three');
  expect(page.listSetAside()).toEqual([{ key: 'rules:blocks/score', text: 'two more' }]);
});
