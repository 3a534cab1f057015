import { expect, test } from '@playwright/test';
import { findMisfits, LESSONS, openSlides } from '../support/slides.ts';

const SCREENS = [
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
];

for (const language of ['en', 'zh']) {
  for (const course of new Set(LESSONS.map((lesson) => lesson.course))) {
    test(`every slide of ${language}/${course} fits both projectors`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      const misfits: string[] = [];
      for (const { id } of LESSONS.filter((lesson) => lesson.course === course)) {
        await page.setViewportSize(SCREENS[0]);
        await openSlides(page, `/${language}/${id}/`);
        await expect(page.locator('tgl-figure:not([data-live])')).toHaveCount(0);
        for (const screen of SCREENS) {
          await page.setViewportSize(screen);
          // The page hears of its new size just before the next frame.
          await page.evaluate(() => new Promise(requestAnimationFrame));
          misfits.push(...(await findMisfits(page)).map((what) => `${id} ${screen.width} ${what}`));
        }
      }
      expect(misfits).toEqual([]);
    });
  }
}
