import { expect, test, type Page } from '@playwright/test';
import { openWithEditor, pasteCode } from '../support/editor.ts';
import { LESSON, MIRROR, RIGHT, runCode } from '../support/work.ts';

const button = (page: Page) => page.locator('[data-action="where"]');
const note = (page: Page) => page.locator('[data-where]');
const ONE_SLIP = RIGHT.replace('- 1 - r', '- 1 - r * 2');

test.beforeEach(({ page }) => openWithEditor(page, LESSON, 'light'));

test('the place is marked first, and the change is a further hint', async ({ page }) => {
  expect(await runCode(page, ONE_SLIP)).toBe('failed');
  await button(page).press('Enter');
  await expect(note(page)).toContainText('One small change on line 2');
  await expect(note(page)).toBeFocused();
  const [place, change] = await note(page).locator('pre').all();
  expect((await place.locator('mark').allTextContents()).join('')).toBe('* 2');
  await expect(change).toBeHidden();
  await page.locator('[data-action="show-change"]').click();
  await expect(change).toHaveText(RIGHT.split('\n')[1].trim());

  await pasteCode(page, RIGHT);
  await expect(note(page)).toBeVisible();
  expect(await runCode(page)).toBe('passed');
  await expect(note(page)).toHaveCount(0);
});

test('it is not offered for a named cause, or for code that has changed', async ({ page }) => {
  await runCode(page, MIRROR);
  await expect(page.locator('[data-mistake]')).toBeVisible();
  await expect(button(page)).toHaveCount(0);
  await runCode(page, ONE_SLIP);
  await expect(button(page)).toBeVisible();
  await pasteCode(page, `${ONE_SLIP}\n`);
  await expect(button(page)).toHaveCount(0);
});

test(
  'a search that cannot finish says so, and Run still works',
  { tag: '@slow' },
  async ({ page }) => {
    const slow =
      'const until = Date.now() + 300;\n  while (Date.now() < until) "x".repeat(1e6).split("");';
    await runCode(page, ONE_SLIP.replace('return', `${slow}\n  return`).replace('_, r', '_, q, r'));
    await button(page).click();
    await expect(note(page)).toHaveAttribute('data-where', 'unfinished');
    expect(await runCode(page, RIGHT)).toBe('passed');
  },
);
