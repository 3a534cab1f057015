import { expect, test, type Page } from '@playwright/test';
import { plainOrigin } from '../support/origins.ts';
import { LESSONS } from '../support/slides.ts';

test.use({ baseURL: plainOrigin() });

const probe = (page: Page, name: string) => page.locator(`[data-probe="${name}"]`);

test('the plans hold every lesson in order, and the offline edition downloads', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('/zh/teachers/');
  for (const course of new Set(LESSONS.map((lesson) => lesson.course))) {
    const links = page.locator(`#plan-${course} .period-lesson p a`);
    expect(await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')))).toEqual(
      LESSONS.filter((lesson) => lesson.course === course).map(({ id }) => `/zh/${id}/`),
    );
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const saving = page.waitForEvent('download');
  await page.locator('main a[download]').click();
  expect((await saving).suggestedFilename()).toBe('tiny-game-lab.html');
});

test('the self-check finds that everything works on plain http', async ({ page }) => {
  await page.goto('/en/teachers/');
  await expect(page.locator('[data-outcome="works"]')).toHaveCount(5);
  for (const name of ['clipboard', 'fullScreen', 'popup']) {
    await probe(page, name).getByRole('button').click();
    await expect(probe(page, name)).toHaveAttribute('data-outcome', 'works');
  }
  const saving = page.waitForEvent('download');
  await probe(page, 'download').getByRole('button').click();
  await expect(probe(page, 'download')).toContainText((await saving).suggestedFilename());
});

test('the self-check names what a locked-down browser refuses', async ({ page }) => {
  await page.route('**/workers/**', (route) => route.abort());
  await page.addInitScript(() => {
    window.open = () => null;
    Storage.prototype.setItem = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
  });
  await page.goto('/en/teachers/');
  await probe(page, 'popup').getByRole('button').click();
  for (const name of ['storage', 'code', 'endless', 'popup']) {
    await expect(probe(page, name)).toHaveAttribute('data-outcome', 'fails');
  }
  await expect(probe(page, 'popup')).toContainText('Allow pop-ups');
  await expect(probe(page, 'canvas')).toHaveAttribute('data-outcome', 'works');
});
