import { describe, expect, test } from 'vitest';
import { game as aeroplane } from '#games/aeroplane/game.ts';
import { bestKeys } from '#games/blocks/bot.ts';
import { game as blocks } from '#games/blocks/game.ts';
import { presses, ticks } from '#games/engine/game.ts';
import { ARROW_KEYS } from '#games/puzzle/board.ts';
import { game as puzzle } from '#games/puzzle/game.ts';
import { demo as snakeDemo } from '#games/snake/demo.ts';
import { game as snake } from '#games/snake/game.ts';
import { GameSession } from '#runner/host/game-session.ts';
import { RulePlayer } from '#runner/worker/player.ts';
import { freshBrowser, openPage } from '../storage/browser.ts';

/** Every deal is one move from the end. */
const nearlySolved = {
  ...puzzle,
  start: (random, rules) => ({
    ...puzzle.start(random, rules),
    board: [1, 2, 3, 4, 5, 6, 7, 0, 8],
  }),
};
const GAMES = { aeroplane, blocks, snake, puzzle: nearlySolved };

/** A play page: the real session and player, with no clock and no worker between them. */
async function openTab(course: string) {
  const storage = await openPage();
  const { Autosave } = await import('#features/play/autosave.ts');
  const player = new RulePlayer({ scenario: { game: GAMES[course] }, slots: {} });
  const session = new GameSession({ ask: async (_, request) => player.play(request) } as never, 1);
  const rules = { count: true };
  let [queue, scene] = [Promise.resolve(), undefined];
  const enqueue = (job) =>
    (queue = queue.then(async () => {
      const frame = await job();
      scene = frame.scene;
      autosave.onFrame(frame);
    }));
  const open = () => enqueue(() => session.open(autosave.opening()));
  const redraw = () => void enqueue(() => session.redraw());
  const autosave = new Autosave({ course }, { session, open, redraw }, () => rules.count);
  async function act(job) {
    await enqueue(job);
    await queue;
  }
  await open();
  return {
    rules,
    stored: () => storage.readGameMemory(course),
    state: () => JSON.parse(session.timeline!.now.state),
    shown: () => JSON.stringify(scene),
    best: () => scene.status.counters.at(-1).value,
    play: (events) => act(() => session.input(events)),
    rewind: () => act(() => session.seek(0)),
    hearOtherTab: () => (autosave.follow(), queue),
  };
}
type Tab = Awaited<ReturnType<typeof openTab>>;

async function eat(tab: Tab, apples: number) {
  await tab.play(presses('d'));
  while (tab.state().score < apples) await tab.play([...snakeDemo.bot(tab.state()), ...ticks(1)]);
}

async function clearRows(tab: Tab, rows: number) {
  await tab.play(presses('Enter'));
  while (tab.state().rows < rows) await tab.play(presses(...bestKeys(tab.state())));
}

function solve(tab: Tab, detours: number) {
  const wasted = Array(detours).fill([ARROW_KEYS.right, ARROW_KEYS.left]).flat();
  return tab.play([...presses(...wasted, ARROW_KEYS.left), ...ticks(200)]);
}

const roll = (tab: Tab) => tab.play([...presses(' ', ' '), ...ticks(600)]);
const rolls = (tab: Tab) => JSON.parse(tab.stored()!).match.rolls;

describe.each([
  { course: 'snake', well: (tab) => eat(tab, 2), badly: (tab) => eat(tab, 1) },
  { course: 'blocks', well: (tab) => clearRows(tab, 4), badly: (tab) => clearRows(tab, 1) },
  { course: 'puzzle', well: (tab) => solve(tab, 0), badly: (tab) => solve(tab, 1) },
])('the best of $course', ({ course, well, badly }) => {
  test('outlasts a rewind, in storage and on screen', async () => {
    await freshBrowser();
    const tab = await openTab(course);
    await well(tab);
    const best = tab.best();
    await tab.rewind();
    await badly(tab);
    expect([tab.stored(), tab.best()]).toEqual([best, best]);
    expect(tab.shown()).not.toContain('★');
  });

  test('is beaten only by a better game in another tab', async () => {
    await freshBrowser();
    const [first, second, third] = [
      await openTab(course),
      await openTab(course),
      await openTab(course),
    ];
    await badly(first);
    await well(second);
    const best = second.best();
    await badly(third);
    await first.hearOtherTab();
    expect([first.stored(), first.best(), third.best()]).toEqual([best, best, best]);
  });

  test('is not set by changed rules, and is again once they have gone', async () => {
    await freshBrowser();
    const tab = await openTab(course);
    const none = tab.best();
    tab.rules.count = false;
    await well(tab);
    expect([tab.stored(), tab.best()]).toEqual([undefined, none]);
    tab.rules.count = true;
    await tab.play([]);
    expect([tab.stored(), tab.best()]).toEqual([undefined, none]);
    await badly(tab);
    expect(tab.stored()).toBe(tab.best());
  });

  test('does not come back after “Next pupil”, even from a tab that was not told', async () => {
    await freshBrowser();
    const tab = await openTab(course);
    const none = tab.best();
    await well(tab);
    (await openPage()).clearWork();
    await tab.rewind();
    await tab.play(ticks(1));
    expect([tab.stored(), tab.best()]).toEqual([undefined, none]);
  });
});

describe('a game of Aeroplane Chess', () => {
  test('is not put back by a tab that was left at an earlier position', async () => {
    await freshBrowser();
    const first = await openTab('aeroplane');
    await roll(first);
    const second = await openTab('aeroplane');
    for (let turn = 0; turn < 3; turn++) await roll(first);
    const later = first.stored();
    await roll(second);
    expect(second.stored()).toBe(later);
    expect(second.state().match.rolls).toBe(rolls(first));
    await roll(second);
    expect(rolls(second)).toBeGreaterThan(JSON.parse(later!).match.rolls);
  });

  test('is not written back after “Next pupil”, or by only opening the page', async () => {
    await freshBrowser();
    const tab = await openTab('aeroplane');
    await roll(tab);
    (await openPage()).clearWork();
    await roll(tab);
    expect([tab.stored(), tab.state().match.rolls]).toEqual([undefined, 0]);
  });

  test('stays saved where it had got to while it is only rewound', async () => {
    await freshBrowser();
    const tab = await openTab('aeroplane');
    await roll(tab);
    const saved = tab.stored();
    await tab.rewind();
    expect(tab.stored()).toBe(saved);
  });

  test('is called saved only while it is', async () => {
    const { room } = await freshBrowser();
    const tab = await openTab('aeroplane');
    const saysSaved = async () => {
      await roll(tab);
      await tab.play(presses('q'));
      return tab.shown().includes('Your game is saved');
    };
    expect(await saysSaved()).toBe(true);
    tab.rules.count = false;
    expect(await saysSaved()).toBe(false);
    tab.rules.count = true;
    await tab.play([]);
    expect(await saysSaved()).toBe(true);
    room.characters = 0;
    expect(await saysSaved()).toBe(false);
  });
});

test.each([
  [{ memory: '3', isSaving: true }, true],
  [{ memory: '5', isSaving: true }, false],
  [{ memory: '', isSaving: false }, false],
  [undefined, false],
])('with %j in storage, a score of 3 is called a best: %s', (stored, isBest) => {
  const ended = { phase: 'lost', clock: 36, score: 3 } as const;
  const says = (game, best, words) => {
    const state = { ...game.start(() => 0.5, game.rules), ...ended, best };
    return JSON.stringify(game.view(state, game.rules, stored)).includes(words);
  };
  expect([says(snake, 3, 'Your best'), says(blocks, 1, 'new best')]).toEqual([isBest, isBest]);
});
