import { expect, type Page } from '@playwright/test';
import { findBrowser } from '../../../scripts/setup/browsers.js';
import { openWithEditor } from '../support/editor.ts';
import { expectSync, join, test } from '../support/live-class.ts';
import { action, openStudio, storedGames } from '../support/studio.ts';
import { LESSON, lightEditor, RIGHT, runCode, storedLesson } from '../support/work.ts';

// Playwright turns the back/forward cache off, and the headless shell has none.
test.use({
  launchOptions: async ({ launchOptions }, use) =>
    use({
      ...launchOptions,
      executablePath: findBrowser('chromium'),
      ignoreDefaultArgs: ['--disable-back-forward-cache'],
    }),
});

/** Notes each page that comes back from the cache. */
function watchCache(page: Page) {
  return page.addInitScript(() =>
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted && self === top) sessionStorage.restored = location.pathname;
    }),
  );
}

async function nextPupil(page: Page) {
  await page.goto('/en/my-work/');
  await page.getByRole('button', { name: 'Next pupil' }).click();
  await action(page.getByRole('dialog'), 'clear').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Playwright cannot see a page that comes from the cache, so this waits for it to load afresh. */
async function goBack(page: Page, path: string) {
  const reloaded = page.waitForResponse((response) => new URL(response.url()).pathname === path);
  await page.evaluate(() => history.back());
  await reloaded;
  await expect(page.locator('[data-lab]')).toHaveAttribute('data-status', 'ready');
  expect(await page.evaluate(() => sessionStorage.restored)).toBe(path);
}

test('Back after Next pupil shows nothing of the last pupil’s lesson or game', async ({ page }) => {
  await watchCache(page);
  await openWithEditor(page, LESSON, 'light');
  const starter = await lightEditor(page).inputValue();
  await runCode(page, RIGHT);
  await nextPupil(page);
  await goBack(page, LESSON);
  await expect(lightEditor(page)).toHaveValue(starter);
  await lightEditor(page).press('ControlOrMeta+z');
  await expect(lightEditor(page)).toHaveValue(starter);
  expect(await storedLesson(page)).toBeNull();

  await openStudio(page);
  await runCode(page, "text('mine', 0, 0);");
  await nextPupil(page);
  await goBack(page, '/en/studio/');
  await expect(lightEditor(page)).toHaveValue(/Press Run/);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await storedGames(page)).toEqual([]);
});

test('Back after Next pupil does not join the class as the last pupil', async ({ room }) => {
  const pc = await room.wipedPc();
  await watchCache(pc);
  await join(pc, 'A');
  await openWithEditor(pc, LESSON, 'light');
  await runCode(pc, RIGHT);
  await expectSync(pc, 'saved');
  await nextPupil(pc);
  await goBack(pc, LESSON);
  await expect(pc.locator('.live-bar')).toContainText('You have not joined');
  expect(await storedLesson(pc)).toBeNull();

  await join(pc, 'A');
  await expect.poll(() => storedLesson(pc)).toMatchObject({ passedCode: RIGHT });
});
