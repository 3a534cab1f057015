import { expect, test, type Page } from '@playwright/test';
import { deflateSync, strToU8 } from 'fflate';
import { packLink, seal, unpackLink, type Shared } from '../../../src/storage/link.ts';
import { openWithEditor, pasteCode, shownCode, waitForEditor } from '../support/editor.ts';
import { plainOrigin } from '../support/origins.ts';
import {
  downloadFrom,
  ENDLESS,
  LESSON,
  LESSON_KEY,
  lightEditor,
  MIRROR,
  pasteInto,
  RIGHT,
  runCode,
  storedLesson,
} from '../support/work.ts';

test.use({ baseURL: plainOrigin() });

const open = (page: Page, path = LESSON): Promise<void> => openWithEditor(page, path, 'light');
const button = (page: Page, name: string) =>
  page.locator('[data-lab]').getByRole('button', { name, exact: true });
const note = (page: Page) => page.locator('.draft-notes');

function fragmentOf(shared: Shared): string {
  const packed = packLink(shared);
  if (!packed.ok) throw new Error(packed.problem.en);
  return packed.fragment;
}

async function follow(page: Page, fragment: string): Promise<void> {
  await page.goto(`${LESSON}?editor=light#${fragment}`);
  await expect(page.locator('[data-lab]')).toHaveAttribute('data-status', 'ready');
}

test.describe('a draft survives', () => {
  test(
    'a reload, a closed tab and a change of language',
    { tag: '@firefox' },
    async ({ page, context }) => {
      await open(page);
      await pasteCode(page, '// a');
      await page.keyboard.type('b');
      await open(page);
      await expect(lightEditor(page)).toHaveValue('// ab');
      await pasteCode(page, '// c');
      await page.keyboard.type('d');
      await page.close();
      const next = await context.newPage();
      await open(next, '/zh/blocks/rotate/');
      await expect(lightEditor(next)).toHaveValue('// cd');
    },
  );

  test('a reload during an endless loop, and does not run again by itself', async ({ page }) => {
    await open(page);
    await pasteCode(page, ENDLESS);
    await page.locator('[data-action="run"]').click();
    await open(page);
    await expect(lightEditor(page)).toHaveValue(ENDLESS);
    await expect(page.locator('[data-lab]')).toHaveAttribute('data-runs', '0');
  });

  test('typing that starts before the scripts have arrived', async ({ page }) => {
    await open(page);
    await pasteCode(page, '// last week');
    const typed = Promise.withResolvers<undefined>();
    await page.route('**/*', async (route) => {
      if (route.request().resourceType() === 'script') await typed.promise;
      await route.continue();
    });
    await page.reload({ waitUntil: 'commit' });
    await lightEditor(page).fill('// early');
    typed.resolve(undefined);
    await expect(note(page)).toContainText('That draft is in History');
    expect(await storedLesson(page)).toMatchObject({
      draft: '// early',
      spares: [{ code: '// last week' }],
    });
  });

  test(
    'a reload while Monaco is loading, and an edit in Monaco',
    { tag: '@slow' },
    async ({ page }) => {
      await page.goto(LESSON);
      await expect(page.locator('[data-lab]')).toHaveAttribute('data-status', 'ready');
      const asked = page.waitForRequest(/monaco/);
      await page.route(/monaco/, () => undefined);
      await asked;
      await pasteCode(page, '// early');
      await page.unrouteAll();
      await page.reload();
      await waitForEditor(page, 'monaco');
      await expect.poll(() => shownCode(page)).toBe('// early');
      await pasteCode(page, '// late');
      await open(page);
      await expect(lightEditor(page)).toHaveValue('// late');
    },
  );
});

test('a second tab follows the first, and a stale one never writes over it', async ({
  page,
  context,
}) => {
  const [awake, asleep] = [await context.newPage(), await context.newPage()];
  await asleep.addInitScript(() => {
    for (const name of ['storage', 'focus'])
      addEventListener(name, (event) => event.stopImmediatePropagation());
  });
  for (const tab of [page, awake, asleep]) await open(tab);
  await pasteCode(page, '// newer');
  await expect(lightEditor(awake)).toHaveValue('// newer');
  await expect.poll(() => storedLesson(asleep)).toMatchObject({ draft: '// newer' });

  await pasteCode(asleep, '// stale');
  await expect(lightEditor(asleep)).toHaveValue('// newer');
  await expect(note(asleep)).toContainText('another tab');
  expect(await storedLesson(asleep)).toMatchObject({
    draft: '// newer',
    spares: [{ code: '// stale' }],
  });
});

const BREAK_STORAGE = {
  denied: () =>
    void Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [trouble, breakStorage] of Object.entries(BREAK_STORAGE)) {
  test(`with storage ${trouble}, code runs, leaving asks first, and a file can be saved`, async ({
    page,
  }) => {
    await page.addInitScript(breakStorage);
    await open(page);
    expect(await runCode(page, RIGHT)).toBe('passed');
    await expect(page.locator(`[data-storage="${trouble}"]`)).toBeVisible();
    const mayLeave = () =>
      page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
    expect(await mayLeave()).toBe(false);
    const { text } = await downloadFrom(button(page, 'Save a file'));
    expect(JSON.parse(text).lessons['blocks/rotate'].passedCode).toBe(RIGHT);
    expect(await mayLeave()).toBe(true);
  });
}

for (const entry of ['{"version":1,"dra', '{"version":2,"draft":"// future"}']) {
  test(`the entry ${entry} is set aside and kept`, async ({ page }) => {
    await page.goto('/en/class/');
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [LESSON_KEY, entry]);
    await open(page);
    await expect(note(page)).toContainText('set aside');
    expect(await runCode(page, RIGHT)).toBe('passed');
    await page.goto('/en/my-work/');
    await page.getByText('Set aside (1)').click();
    await expect(page.getByLabel('lesson:blocks/rotate')).toHaveValue(entry);
  });
}

test('the history gives back an earlier run, and keeps the draft that it replaces', async ({
  page,
}) => {
  await open(page);
  await runCode(page, RIGHT);
  await runCode(page, MIRROR);
  await pasteCode(page, '// never run');
  await button(page, 'History').click();
  await expect(page.locator('.version strong')).toHaveText(['Did not pass', 'Passed']);
  await page.locator('.version[data-kind="passed"] button').click();
  await expect(lightEditor(page)).toHaveValue(RIGHT);
  expect(await storedLesson(page)).toMatchObject({
    draft: RIGHT,
    spares: [{ code: '// never run' }],
  });
});

test.describe('a shared link', () => {
  test('is copied on plain http, and passes on its code and seed', async ({ page }) => {
    await follow(page, fragmentOf({ code: MIRROR, seed: 12345 }));
    expect(await page.evaluate(() => 'clipboard' in navigator)).toBe(false);
    await button(page, 'Share').click();
    await expect(page.getByRole('dialog')).toContainText('Copied');
    await page.keyboard.press('Escape');
    await expect(button(page, 'Share')).toBeFocused();
    const link = new URL(await pasteInto(lightEditor(page)));
    expect(link.origin + link.pathname + link.search).toBe(plainOrigin() + LESSON);
    expect(unpackLink(link.hash.slice(1))).toEqual({
      ok: true,
      shared: { code: MIRROR, seed: 12345 },
    });
  });

  test(
    'opens beside the draft, waits to be run, and is not progress',
    { tag: '@firefox' },
    async ({ page }) => {
      await open(page);
      await pasteCode(page, '// mine');
      const before = await storedLesson(page);
      await follow(page, fragmentOf({ code: RIGHT }));
      await expect(lightEditor(page)).toHaveValue(RIGHT);
      await expect(page.locator('[data-lab]')).toHaveAttribute('data-runs', '0');
      expect(await runCode(page)).toBe('passed');
      expect(await storedLesson(page)).toEqual(before);

      await pasteCode(page, '// theirs, changed');
      await button(page, 'My draft').click();
      await expect(lightEditor(page)).toHaveValue('// mine');
      expect(await storedLesson(page)).toMatchObject({
        draft: '// mine',
        spares: [{ code: '// theirs, changed' }],
      });

      await expect(page.locator('[data-lab]')).toHaveAttribute('data-status', 'ready');
      await expect(page.locator('[data-lab]')).toHaveAttribute('data-runs', '1');

      await button(page, 'Shared code').click();
      await button(page, 'Make it my draft').click();
      expect(await storedLesson(page)).toMatchObject({
        draft: '// theirs, changed',
        spares: expect.arrayContaining([expect.objectContaining({ code: '// mine' })]),
      });
      expect(page.url()).not.toContain('#');
    },
  );

  test('is not progress when the reader turns to their draft in the middle of its run', async ({
    page,
  }) => {
    await follow(page, fragmentOf({ code: RIGHT }));
    await page.evaluate(() => {
      document.querySelector<HTMLElement>('[data-action="run"]')?.click();
      document.querySelector<HTMLElement>('[data-visit] [aria-pressed="false"]')?.click();
    });
    await expect(page.locator('[data-lab]')).toHaveAttribute('data-runs', '1');
    expect(await storedLesson(page)).toBeNull();
  });

  test('says when it is cut off or too large, and leaves the draft on show', async ({ page }) => {
    await open(page);
    await pasteCode(page, '// mine');
    await follow(page, fragmentOf({ code: RIGHT }).slice(0, -20));
    await expect(note(page)).toContainText('cut off');
    await follow(page, seal(deflateSync(strToU8(`{}\n${' '.repeat(5_000_000)}`))));
    await expect(note(page)).toContainText('64 kB');
    await expect(lightEditor(page)).toHaveValue('// mine');
  });
});
