import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { pasteCode } from './editor.ts';

export const LESSON = '/en/blocks/rotate/';
export const LESSON_KEY = 'tgl:lesson:blocks/rotate';

const rotate = (body: string): string => `function rotate(piece: Grid): Grid {\n  ${body}\n}\n`;
export const RIGHT = rotate(
  'return piece.map((_, r) => piece.map((row) => row[piece.length - 1 - r]));',
);
export const MIRROR = rotate('return piece.map((_, r) => piece.map((row) => row[r]));');
export const ENDLESS = rotate('while (true) {}');

export const lightEditor = (page: Page): Locator => page.locator('textarea[data-editor]');

/** Presses Run, on new code if there is any, and gives the lab's status once it has a verdict. */
export async function runCode(page: Page, code?: string): Promise<string | null> {
  const lab = page.locator('[data-lab]');
  const runs = Number(await lab.getAttribute('data-runs'));
  if (code !== undefined) await pasteCode(page, code);
  await page.locator('[data-action="run"]').click();
  await expect(lab).toHaveAttribute('data-runs', String(runs + 1));
  return lab.getAttribute('data-status');
}

export function storedLesson(page: Page): Promise<Record<string, unknown> | null> {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? 'null'), LESSON_KEY);
}

export async function downloadFrom(button: Locator): Promise<{ name: string; text: string }> {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), 'utf8'),
  };
}

/** What Ctrl+V gives, which is the only way to read the clipboard on plain http. */
export async function pasteInto(field: Locator): Promise<string> {
  await field.fill('');
  await field.press('ControlOrMeta+v');
  return field.inputValue();
}

export function workText(name: string, records: Record<string, object>): string {
  const lessons = Object.fromEntries(
    Object.entries(records).map(([id, record]) => [
      id,
      { sawSolution: false, history: [], ...record },
    ]),
  );
  return JSON.stringify({ format: 'tiny-game-lab-work', version: 1, name, lessons }, undefined, 1);
}

export function fileOf(
  name: string,
  content: string | Buffer,
): { name: string; mimeType: string; buffer: Buffer } {
  return { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
}
