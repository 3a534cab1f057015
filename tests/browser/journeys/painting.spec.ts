import { expect, test, type Page } from '@playwright/test';

const KEYS = ['ArrowLeft', 'ArrowUp', 'Space', 'ArrowRight', 'ArrowDown', 'Space'];

/** Pixels that are clearly different after the whole canvas has been painted afresh. */
function stalePixels(page: Page) {
  return page.locator('.game canvas').evaluate((canvas: HTMLCanvasElement) => {
    const pixels = () =>
      canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data;
    const before = pixels();
    canvas.width = Number(canvas.width);
    canvas.dispatchEvent(new Event('contextrestored'));
    const after = pixels();
    // A colour counts by how opaque it is. Smoothing differs a little where a repaint cuts a shape.
    const shade = (data, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
    return before.filter((_, at) => Math.abs(shade(before, at) - shade(after, at)) > 100).length;
  });
}

for (const course of ['puzzle', 'blocks', 'snake', 'aeroplane']) {
  test(
    `repainting only what changed in ${course} leaves nothing behind`,
    { tag: '@slow' },
    async ({ page }) => {
      await page.goto(`/zh/play/${course}/`);
      await page.waitForSelector('.game[data-mode="waiting"]');
      await page.keyboard.press('Enter');
      for (let round = 0; round < 4; round++) {
        for (const key of KEYS) await page.keyboard.press(key, { delay: 120 });
        expect(await stalePixels(page)).toBe(0);
      }
    },
  );
}
