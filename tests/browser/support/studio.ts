import { expect, type Locator, type Page } from '@playwright/test';
import { openWithEditor, type EditorKind } from './editor.ts';
import { description } from './game.ts';

export const STUDIO = '/en/studio/';

export const openStudio = (page: Page, kind: EditorKind = 'light', path = STUDIO) =>
  openWithEditor(page, path, kind);
export const action = (within: Page | Locator, name: string): Locator =>
  within.locator(`[data-action="${name}"]`);
export const canvas = (page: Page): Locator => page.locator('canvas').first();
export const result = (page: Page): Locator => page.locator('[data-result]');

/** Waits for the stage's text, as a screen reader hears it. */
export async function expectSaid(page: Page, text: string | RegExp): Promise<void> {
  const said = async () => (await description(page))?.replace(/^.*?(says: |写着：)/, '');
  await expect.poll(said).toEqual(typeof text === 'string' ? text : expect.stringMatching(text));
}

export function storedGames(
  page: Page,
): Promise<{ title: string; draft: string; picture?: string }[]> {
  return page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith('tgl:game:'))
      .map(([, text]) => JSON.parse(text))
      .sort((a, b) => a.title.localeCompare(b.title)),
  );
}

/** Where a point of a 480-wide stage is within the canvas. */
export async function onStage(page: Page, x: number, y: number) {
  const scale = (await canvas(page).boundingBox())!.width / 480;
  return { position: { x: x * scale, y: y * scale } };
}

export function colourAt(within: Locator, x: number, y: number): Promise<string> {
  return within.evaluate(
    (element: HTMLCanvasElement, [x, y]) => {
      const scale = element.width / 480;
      return element
        .getContext('2d')!
        .getImageData(x * scale, y * scale, 1, 1)
        .data.join();
    },
    [x, y],
  );
}

export async function rewindTo(page: Page, frame: number): Promise<void> {
  await page.locator('[data-timeline]').focus();
  await expect(page.locator('.studio-frame')).toBeVisible();
  await page.locator('[data-timeline]').fill(String(frame));
  await expect(page.locator('.studio-frame')).toHaveText(new RegExp(` ${frame}( |$)`));
}

export async function startFrom(page: Page, example: string): Promise<void> {
  await action(page, 'games').click();
  await page.locator(`[data-start="${example}"]`).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}
