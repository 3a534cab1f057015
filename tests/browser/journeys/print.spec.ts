import { expect, test, type Page } from '@playwright/test';
import { pasteCode } from '../support/editor.ts';

const ANSWER = 'turned[2 - col][row] = piece[row][col];';

async function printedText(page: Page, start: () => Promise<unknown>): Promise<string> {
  await start();
  await page.emulateMedia({ media: 'print' });
  const text = await page.locator('body').innerText();
  await expect(
    page.locator(':not(h2) > button:not([data-choice]):visible, input:visible'),
  ).toHaveCount(0);
  await expect(page.locator('[data-part="step"]:visible')).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await page.emulateMedia({ media: 'screen' });
  return text;
}

for (const [language, name] of [
  ['en', 'Name'],
  ['zh', '姓名'],
]) {
  test(`a worksheet in ${language} has answers only when asked`, async ({ page }) => {
    await page.addInitScript(() => (window.print = () => dispatchEvent(new Event('beforeprint'))));
    await page.goto(`/${language}/blocks/rotate/?editor=light`);
    await expect(page.locator('[data-lab]')).toHaveAttribute('data-status', 'ready');
    await pasteCode(page, '// my own draft');
    await page.locator('[data-choice="right"]').click();
    const because = (await page.locator('.because').innerText()).trim();
    const press = (action: string) => () => page.locator(`[data-action="${action}"]`).click();

    const teachers = await printedText(page, press('print-answers'));
    expect(teachers).toContain(ANSWER);
    expect(teachers).toContain(because);

    const pupils = await printedText(page, press('print'));
    for (const wanted of [name, 'function rotate']) expect(pupils).toContain(wanted);
    for (const secret of [ANSWER, because, 'my own draft']) expect(pupils).not.toContain(secret);
    expect(await printedText(page, () => page.evaluate(() => print()))).toBe(pupils);
    await expect(page.locator('.on-paper')).toHaveCount(0);
  });
}

test('a worksheet is one A4 page, even when printed from the slides', async ({ page }) => {
  await page.goto('/en/blocks/rotate/?present&editor=light#step-2');
  await expect(page.locator('html')).toHaveAttribute('data-slide', '4');
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  const pages = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  expect(pages).toHaveLength(1);
  const millimetres = pages[0].slice(1).map((points) => Math.round((Number(points) * 25.4) / 72));
  expect(millimetres).toEqual([210, 297]);
  await expect(page.locator('html')).toHaveAttribute('data-slide', '4');
});

test('nothing on the teachers’ page prints where it was scrolled to', async ({ page }) => {
  await page.goto('/en/teachers/#plans');
  await page.emulateMedia({ media: 'print' });
  const floating = await page
    .locator('body *:visible')
    .evaluateAll(
      (all) => all.filter((one) => /sticky|fixed/.test(getComputedStyle(one).position)).length,
    );
  expect(floating).toBe(0);
  await expect(page.locator('#plan-blocks')).toBeVisible();
});
