import { expect, type Locator, type Page } from '@playwright/test';

export const EDITOR_KINDS = ['light', 'monaco'] as const;
export type EditorKind = (typeof EDITOR_KINDS)[number];

/** Monaco waits for a quiet page and is large, so its tests are left to `npm run test:sweeps`. */
export const speedOf = (kind: EditorKind) => (kind === 'monaco' ? { tag: '@slow' } : {});

/** Opens a lesson, and waits for its lab and for that kind of editor. */
export async function openWithEditor(page: Page, path: string, kind: EditorKind): Promise<void> {
  await page.goto(kind === 'light' ? `${path}?editor=light` : path);
  await expect(page.locator('[data-lab]')).toHaveAttribute('data-status', 'ready');
  await waitForEditor(page, kind);
}

export async function waitForEditor(page: Page, kind: EditorKind): Promise<void> {
  await expect(page.locator('.editor')).toHaveAttribute('data-kind', kind, { timeout: 60_000 });
}

/** The element that has the focus while the reader types, in either editor. */
export function editorInput(page: Page): Locator {
  return page.locator('.editor textarea:is([data-editor], .inputarea)');
}

/** Replaces all of the code as a paste would, with no automatic indentation. */
export async function pasteCode(page: Page, code: string): Promise<void> {
  const input = editorInput(page);
  await input.focus();
  await page.keyboard.press('ControlOrMeta+a');
  if ((await page.locator('textarea[data-editor]').count()) > 0) return input.fill(code);
  await page.keyboard.press('Delete');
  await input.evaluate((element, text) => {
    const event = new ClipboardEvent('paste', { bubbles: true, cancelable: true });
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    element.dispatchEvent(Object.defineProperty(event, 'clipboardData', { value: clipboardData }));
  }, code);
}

/** The lines that the editor has drawn. Monaco draws only those in view. */
export function shownCode(page: Page): Promise<string> {
  return page.locator('.editor :is(.editor-lines .line, .view-line)').evaluateAll((lines) =>
    lines
      .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
      .map((line) => line.textContent.replaceAll('\u00a0', ' '))
      .join('\n'),
  );
}

/** The draft that the rotation lesson has saved. Every edit is saved at once, so it is the code. */
export function savedCode(page: Page): Promise<string | undefined> {
  return page.evaluate(
    () => JSON.parse(localStorage.getItem('tgl:lesson:blocks/rotate') ?? '{}').draft,
  );
}

export async function expectCode(page: Page, code: string): Promise<void> {
  await expect.poll(() => savedCode(page)).toBe(code);
  await expect.poll(() => shownCode(page)).toBe(code);
}

/** Starts composing `text` as an input method does. The result commits what was chosen. */
export async function compose(
  page: Page,
  text: string,
): Promise<(chosen: string) => Promise<unknown>> {
  const session = await page.context().newCDPSession(page);
  const caret = text.length;
  await session.send('Input.imeSetComposition', {
    text,
    selectionStart: caret,
    selectionEnd: caret,
  });
  return (chosen) => session.send('Input.insertText', { text: chosen });
}
