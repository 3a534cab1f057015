import { expect, it } from 'vitest';
import { MAX_GAMES } from '#common/limits.ts';
import { parseWorkFile } from '#storage/work-file.ts';
import { freshBrowser, openPage } from './browser.ts';

const game = (draft: string, more = {}) => ({
  title: 'Pong',
  draft,
  editedAt: 1,
  history: [],
  spares: [],
  saved: {},
  ...more,
});

async function load(games: object, here?: object) {
  const { page } = await freshBrowser(
    here && { 'tgl:game:a': JSON.stringify({ version: 1, ...here }) },
  );
  const file = { format: 'tiny-game-lab-work', version: 2, name: 'A', lessons: {}, games };
  const reading = parseWorkFile(JSON.stringify(file));
  if (!reading.ok) throw new Error(reading.problem.en);
  return { page, damaged: reading.damaged, differences: page.restoreWork(reading.work) };
}

it('keeps both edits when two tabs change one game', async () => {
  const { page } = await freshBrowser();
  page.writeGame('a', game('start'));
  const [one, two] = [page, await openPage()].map((tab) => tab.openGameWork('a', () => ''));
  one.saveDraft('first tab');
  two.saveDraft('second tab');
  expect(one.read()).toMatchObject({ draft: 'first tab', spares: [{ code: 'second tab' }] });
});

it('does not bring a deleted game back for a run, but does for an edit', async () => {
  const { page } = await freshBrowser();
  const work = page.openGameWork('a', () => 'Pong');
  work.saveDraft('one');
  page.deleteGame('a');
  work.recordRun('one', true);
  expect(page.listGames()).toEqual([]);
  work.saveDraft('two');
  expect(page.readGame('a')).toMatchObject({ title: 'Pong', draft: 'two' });
});

it('keeps fewer runs of a long program', async () => {
  const { page } = await freshBrowser();
  const work = page.openGameWork('a', () => '');
  work.saveDraft('');
  for (const letter of 'abcde') work.recordRun(letter.repeat(100_000), true);
  expect(work.read().history.map(({ code }) => code[0])).toEqual(['e', 'd']);
});

it('counts a game as work: at risk when storage is full, and cleared for the next pupil', async () => {
  const { page, room } = await freshBrowser();
  page.writeGame('a', game('mine'));
  expect(page.isEmpty(page.gatherWork())).toBe(false);
  room.characters = 0;
  page.writeGame('a', game('mine, and more'));
  expect(page.hasWorkAtRisk()).toBe(true);
  page.clearWork();
  expect(page.listGames()).toEqual([]);
});

it('asks which of two drafts to use, and loses neither, nor a saved value', async () => {
  const { page, differences } = await load(
    { a: game('file', { saved: { best: '9', level: '2' } }) },
    game('here', { saved: { best: '5' } }),
  );
  expect(differences).toMatchObject([
    { kind: 'game', here: { text: 'here' }, file: { text: 'file' } },
  ]);
  differences[0].choose('file');
  expect(page.readGame('a')).toMatchObject({ draft: 'file', spares: [{ code: 'here' }] });
  expect(page.readGame('a')!.saved).toEqual({ best: '5', level: '2' });
  expect(page.listSetAside()).toEqual([{ key: 'game:a/best', text: '9' }]);
});

it('sets a damaged game aside, and drops a picture that would load from elsewhere', async () => {
  const { page, damaged } = await load({
    a: game('fine', { picture: 'https://example.invalid/track.png' }),
    b: { title: 7 },
    c: game('odd', { saved: { best: '{' } }),
  });
  expect(damaged).toEqual(['b', 'c']);
  expect(page.listGames()).toEqual([['a', game('fine')]]);
  expect(page.listSetAside().map(({ key }) => key)).toEqual(['game:b', 'game:c']);
});

it('loads every game of a file even past the limit, and then has no room for a new one', async () => {
  const games = Array.from({ length: MAX_GAMES + 1 }, (_, n) => [`g${n}`, game(`// ${n}`)]);
  const { page } = await load(Object.fromEntries(games));
  expect(page.listGames()).toHaveLength(MAX_GAMES + 1);
  page.deleteGame('g0');
  expect(page.hasRoomForGame()).toBe(false);
  page.deleteGame('g1');
  expect(page.hasRoomForGame()).toBe(true);
});
