import { expect, it, vi } from 'vitest';
import { freshBrowser, openPage } from './browser.ts';

const ID = 'blocks/rotate';
const fileOf = (name: string) => ({
  name,
  lessons: {},
  games: {},
  memories: {},
  ownRules: {},
  setAside: [],
});

it.each([
  ['', [], 'A', undefined],
  ['A', ['name'], 'A', undefined],
  ['A', ['name'], '', undefined],
  ['A', ['name'], 'B', 'which-name'],
  ['', ['work'], 'B', 'whose-work'],
  ['', ['work'], '', 'whose-work'],
  ['A', ['name', 'work'], 'A', undefined],
  ['A', ['name', 'work'], 'B', 'whose-work'],
  ['A', ['name', 'work'], '', 'whose-work'],
  ['B', ['work', 'name'], 'B', 'whose-work'],
  ['A', ['work', 'name', 'copy'], 'A', undefined],
  ['A', ['work', 'name', 'load'], 'A', undefined],
] as const)('%j did %j, so a file of %j raises %s', async (name, steps, inFile, doubt) => {
  const { page } = await freshBrowser();
  const actions = {
    name: () => page.typeName(name),
    work: () => page.openExerciseWork(ID).saveDraft('code'),
    copy: () => page.currentWorkMessage(),
    load: () => page.restoreWork(fileOf(name)),
  };
  for (const step of steps) actions[step]();
  expect((await openPage()).doubtAbout(fileOf(inFile))).toBe(doubt);
});

it('reloads another tab once for each new pupil, and never the tab that cleared the PC', async () => {
  const reload = vi.fn();
  vi.stubGlobal('location', { reload });
  const { page } = await freshBrowser();
  const other = await openPage();
  page.reloadForNextPupil();
  other.reloadForNextPupil();
  for (const reloads of [1, 2]) {
    page.clearWork();
    for (const event of ['storage', 'focus']) window.dispatchEvent(new Event(event));
    expect(reload).toHaveBeenCalledTimes(reloads);
  }
});
