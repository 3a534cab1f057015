import { expect } from '@playwright/test';
import { test } from '../support/offline.ts';
import { expectSlide, findMisfits, openSlides } from '../support/slides.ts';

test.use({ viewport: { width: 1024, height: 768 } });

test('slides work from the offline file', { tag: '@firefox' }, async ({ page, edition }) => {
  await openSlides(page, `${edition}#/zh/blocks/rotate/`, 'step-1');
  await expectSlide(page, 3);
  await page.keyboard.press('PageDown');
  await page.reload();
  await expectSlide(page, 4);
  expect(await findMisfits(page)).toEqual([]);

  await page.goto(`${edition}#/zh/snake/wrap/`);
  await expect(page.locator('.site-header')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(page.locator('html')).not.toHaveAttribute('data-slide');
  await page.locator('[data-action="present"]').click();
  await expectSlide(page, 1);
});

test('so does the presenter window', async ({ page, edition }) => {
  await openSlides(page, `${edition}#/en/blocks/rotate/`, 'step-1');
  const opening = page.waitForEvent('popup');
  await page.locator('[data-action="presenter"]').click();
  const presenter = await opening;
  await expect(presenter.locator('[data-on-slide]')).toHaveId('step-2');
  await presenter.locator('[data-action="slide-next"]').click();
  await expectSlide(page, 4);
  await expect(presenter.locator('[data-on-slide]')).toHaveId('step-3');
});
