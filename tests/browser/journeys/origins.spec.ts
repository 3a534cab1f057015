import { expect, test } from '@playwright/test';
import { plainOrigin } from '../support/origins.ts';

test('the plain origin is as bare as a school network', { tag: '@firefox' }, async ({ page }) => {
  const abilities = () => [isSecureContext, 'clipboard' in navigator, 'subtle' in crypto];
  await page.goto('/en/');
  expect(await page.evaluate(abilities)).toEqual([true, true, true]);
  await page.goto(`${plainOrigin()}/en/`);
  expect(await page.evaluate(abilities)).toEqual([false, false, false]);
});
