import { expect, test, type Page } from '@playwright/test';
import { ROTATE } from '../../unit/compiler/mistakes.ts';
import { axeFindings } from '../support/axe.ts';
import { openWithEditor, pasteCode } from '../support/editor.ts';

const WORDS = {
  en: { line: 'Line 8', pastEnd: 'Its length is 3', mend: 'Mend all', wrote: 'wrote [1][0]: 1' },
  zh: { line: '第 8 行', pastEnd: '它的长度是 3', mend: '全部改正', wrote: '写 [1][0]: 1' },
};

async function run(page: Page, status: string, code?: string): Promise<void> {
  const lab = page.locator('[data-lab]');
  const runs = Number(await lab.getAttribute('data-runs'));
  if (code) await pasteCode(page, code);
  await page.locator('[data-action="run"]').click();
  await expect(lab).toHaveAttribute('data-runs', String(runs + 1));
  await expect(lab).toHaveAttribute('data-status', status);
}

for (const [language, words] of Object.entries(WORDS)) {
  test.describe(language, { tag: '@firefox' }, () => {
    test.beforeEach(({ page }) => openWithEditor(page, `/${language}/blocks/rotate/`, 'light'));

    test('errors come in plain words, on their line', async ({ page }) => {
      await run(page, 'error', ROTATE.replace('    }\n', ''));
      await expect(page.locator('[data-problem="missing-brace"]')).toContainText(words.line);

      await run(page, 'failed', ROTATE.replace('2 - col', '3 - col'));
      await expect(page.locator('[data-problem="past-end"]').first()).toContainText(words.pastEnd);

      await run(page, 'failed', ROTATE.replace('return turned;', ''));
      await expect(page.locator('[data-problem="missing-return"]').first()).toBeVisible();
    });

    test('one click mends Chinese punctuation, and leaves strings alone', async ({ page }) => {
      await run(page, 'error', `console.log（“你好，世界”）；\n${ROTATE}`);
      await expect(page.locator('[data-problem="stray-characters"]')).toBeVisible();
      await page.getByRole('button', { name: words.mend }).first().click();
      await expect(page.locator('[data-editor]')).toHaveValue(
        `console.log("你好，世界");\n${ROTATE}`,
      );
      await run(page, 'passed');
    });

    test('the keyboard steps through rotate', async ({ page, browserName }) => {
      await run(page, 'passed', ROTATE);
      await page.locator('[data-action="step"]').click();
      const stepper = page.locator('.stepper');
      await expect(stepper.locator(':focus')).toBeVisible();

      for (let step = 0; step < 7; step++) await page.keyboard.press('ArrowRight');
      await page.keyboard.press('ArrowLeft');
      await expect(page.locator('.mark-step')).toContainText('turned[2 - col][row]');
      await expect(stepper).toContainText('turned[1][0] = piece[0][1]');
      await expect(stepper).toContainText(words.wrote);
      await expect(stepper.locator('td.read, td.wrote')).toHaveCount(2);
      if (browserName === 'chromium') {
        const violations = await axeFindings(page, { within: '.stepper' });
        expect(violations).toEqual([]);
      }

      await page.keyboard.press('End');
      await expect(stepper.locator('.result tbody td')).toHaveText([...'000111100']);
      await page.keyboard.press('Escape');
      await expect(stepper).toBeHidden();
      await expect(page.locator('.mark-step')).toHaveCount(0);
    });
  });
}
