import { expect, test, type Page } from '@playwright/test';
import { axeFindings } from '../support/axe.ts';
import {
  compose,
  EDITOR_KINDS,
  editorInput,
  expectCode,
  openWithEditor,
  pasteCode,
  savedCode,
  shownCode,
  speedOf,
  waitForEditor,
} from '../support/editor.ts';
import { plainOrigin } from '../support/origins.ts';

const EN = '/en/blocks/rotate/';
const ZH = '/zh/blocks/rotate/';
const LONG = Array.from({ length: 60 }, (_, line) => `// line ${line + 1}`).join('\n');
const THROWS_AT_END = `${LONG}\nfunction rotate(piece) { return piece[9][9]; }`;

test.use({ baseURL: plainOrigin() });

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Holds back the files that match until the result is called. */
async function holdBack(page: Page, files: RegExp): Promise<() => void> {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

for (const kind of EDITOR_KINDS) {
  test.describe(`the ${kind} editor`, speedOf(kind), () => {
    test('indents, runs and is left by keyboard', { tag: '@firefox' }, async ({ page }) => {
      await openWithEditor(page, EN, kind);
      await editorInput(page).focus();
      await press(page, 'ControlOrMeta+a', 'Delete');
      await page.keyboard.type('if (1) {\n2;\n}\n');
      await press(page, 'Tab');
      await expect(page.locator('.editor-to-leave')).toBeVisible();
      await page.keyboard.type('35;');
      await expectCode(page, 'if (1) {\n  2;\n}\n  35;');

      await press(page, 'ArrowLeft', 'ArrowLeft', 'ControlOrMeta+Enter');
      await expect(page.locator('[data-lab]')).toHaveAttribute('data-runs', '1');
      await press(page, '4', 'Shift+Tab');
      await expectCode(page, 'if (1) {\n  2;\n}\n345;');

      await press(page, 'Escape', 'Tab');
      await expect(page.locator('[data-action="run"]')).toBeFocused();
    });

    test(
      'names stray characters, and mends them undoably',
      { tag: '@firefox' },
      async ({ page }) => {
        const typed = '// 注释，（好）\nconsole.log（“你好，世界”）；\u200b\nlet a = "；";';
        await openWithEditor(page, ZH, kind);
        await pasteCode(page, typed);
        const marks = page.locator('.editor .stray');
        await expect
          .poll(async () => (await marks.allTextContents()).join(''))
          .toBe('（“”）；\u200b');
        await expect(page.locator('.editor-strays')).toContainText('中文左括号');
        await expect(page.locator('.unicode-highlight')).toHaveCount(0);

        await page.getByRole('button', { name: '全部改正' }).click();
        await expectCode(page, '// 注释，（好）\nconsole.log("你好，世界");\nlet a = "；";');
        await expect(page.locator('.editor-strays')).toBeEmpty();
        await expect(marks).toHaveCount(0);
        await press(page, 'ControlOrMeta+z');
        await expectCode(page, typed);
      },
    );

    test('lets a composition finish before it marks anything', async ({ page }) => {
      await openWithEditor(page, ZH, kind);
      await pasteCode(page, 'a');
      const commit = await compose(page, 'ni，');
      await expect.poll(() => savedCode(page)).toBe('ani，');
      await expect(page.locator('.editor-strays')).toBeEmpty();
      await commit('你，');
      await expectCode(page, 'a你，');
      await expect(page.locator('.editor-strays')).toContainText('中文逗号');
    });

    test('undoes Reset with Ctrl+Z', { tag: '@firefox' }, async ({ page }) => {
      await openWithEditor(page, EN, kind);
      await pasteCode(page, '// mine');
      await page.locator('[data-action="reset"]').click();
      await expect.poll(() => savedCode(page)).toContain('function rotate');
      await editorInput(page).focus();
      await press(page, 'ControlOrMeta+z');
      await expectCode(page, '// mine');
    });

    test('brings the line of an error into view, until the next edit', async ({ page }) => {
      await openWithEditor(page, EN, kind);
      await pasteCode(page, THROWS_AT_END);
      await press(page, 'ControlOrMeta+Home', 'ControlOrMeta+Enter');
      const mark = page.locator('.editor .mark-error');
      await expect(mark.first()).toBeInViewport();
      await press(page, 'Space');
      await expect(mark).toHaveCount(0);
    });

    test('follows --code-size and the theme, accessibly', async ({ page }) => {
      await openWithEditor(page, EN, kind);
      const keyword = page.locator('.editor span').getByText('function', { exact: true }).first();
      await expect(keyword).toHaveCSS('color', 'rgb(80, 40, 173)');
      await page.locator('.editor').evaluate((editor) => {
        editor.style.setProperty('--code-size', '24px');
        document.documentElement.dataset.theme = 'dark';
      });
      await expect(keyword).toHaveCSS('font-size', '24px');
      await expect(keyword).toHaveCSS('color', 'rgb(210, 191, 255)');
      expect(await axeFindings(page, { within: '.editor' })).toEqual([]);
    });

    test('lets the wheel scroll the page past it', async ({ page }) => {
      await page.setViewportSize({ width: 800, height: 600 });
      await openWithEditor(page, EN, kind);
      await pasteCode(page, '// short');
      await page.locator('.editor').hover();
      const before = await page.evaluate(() => scrollY);
      await page.mouse.wheel(0, -120);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(before);
    });
  });
}

test('the light editor keeps its text over its colours, however far it scrolls', async ({
  page,
}) => {
  await openWithEditor(page, ZH, 'light');
  await pasteCode(page, `${LONG}\n// ${'宽（）'.repeat(40)}`);
  await page.keyboard.type('end');
  const offsets = (): Promise<number[]> =>
    editorInput(page).evaluate((input) => [input.scrollLeft, input.scrollTop]);
  await expect.poll(offsets).toEqual([0, 0]);
  const scroller = page.locator('.editor-light');
  const unseen = (): Promise<number> =>
    scroller.evaluate((box) =>
      Math.max(
        box.scrollWidth - box.clientWidth - box.scrollLeft,
        box.scrollHeight - box.clientHeight - box.scrollTop,
      ),
    );
  await expect.poll(unseen).toBeLessThan(15);
});

test.describe('before scripts', () => {
  test('what the reader types shows, and is kept', async ({ page }) => {
    const release = await holdBack(page, /\.js$/);
    await page.goto(EN, { waitUntil: 'commit' });
    await editorInput(page).fill('// early');
    await editorInput(page).blur();
    await expect(editorInput(page)).not.toHaveCSS('color', 'rgba(0, 0, 0, 0)');
    release();
    await expectCode(page, '// early');
  });

  test('the starter is there in colour', async ({ browser, baseURL }) => {
    const page = await browser.newPage({ baseURL, javaScriptEnabled: false });
    await page.goto(EN);
    expect(await shownCode(page)).toBe(await editorInput(page).inputValue());
    await expect(page.locator('.editor .token-function').first()).toHaveText('rotate');
    await page.close();
  });
});

test.describe('the swap to Monaco', { tag: '@slow' }, () => {
  const MONACO = /\/mount\./;

  test('keeps text, selection, scroll, focus, marks, layout and undo', async ({ page }) => {
    const release = await holdBack(page, MONACO);
    await page.goto(EN);
    await waitForEditor(page, 'light');
    await pasteCode(page, THROWS_AT_END);
    await page.keyboard.type(' // abc');
    await press(page, 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'ControlOrMeta+Enter');
    await expect(page.locator('.editor .mark-error')).toBeInViewport();
    const keyword = page.locator('.editor span').getByText('return', { exact: true }).first();
    const before = (await keyword.boundingBox())!;
    const frame = await page.locator('.editor').boundingBox();

    release();
    await waitForEditor(page, 'monaco');
    await expect(page.locator('textarea[data-editor]')).toHaveCount(0);
    await expect(page.locator('.editor .mark-error').first()).toBeInViewport();
    expect(await page.locator('.editor').boundingBox()).toEqual(frame);
    const after = (await keyword.boundingBox())!;
    expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(1.5);

    // The selection was made leftwards, and so it grows leftwards.
    await press(page, 'Shift+ArrowLeft', '1');
    expect(await savedCode(page)).toBe(`${THROWS_AT_END} // 1`);
    await press(page, 'ControlOrMeta+z', 'ControlOrMeta+z');
    expect(await savedCode(page)).toBe(THROWS_AT_END);
  });

  test('waits for a composition to end', async ({ page }) => {
    await page.clock.install();
    const release = await holdBack(page, MONACO);
    const requested = page.waitForRequest(MONACO);
    await page.goto(ZH);
    await requested;
    await pasteCode(page, '// ');
    const commit = await compose(page, 'nihao');
    await page.evaluate(() => {
      window.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener('message', () => (window.hasAnswered = true));
        }
      };
    });
    release();
    // The swap would come within a second of TypeScript's first answer.
    await expect
      .poll(() => page.evaluate(() => window.hasAnswered), { timeout: 60_000 })
      .toBe(true);
    await page.clock.runFor(5000);
    await expect(page.locator('.editor')).toHaveAttribute('data-kind', 'light');
    await commit('你好');
    await waitForEditor(page, 'monaco');
    await page.keyboard.type('!');
    await expectCode(page, '// 你好!');
  });

  for (const file of ['mount.', 'monaco-editor.', 'worker-']) {
    test(`leaves the light editor working if ${file}js fails to load`, async ({ page }) => {
      const errors: Error[] = [];
      page.on('pageerror', (error) => errors.push(error));
      await page.context().route(`**/_astro/${file}*`, (route) => route.abort());
      const gaveUp = page.waitForEvent('console', (note) => note.text().includes('Monaco did not'));
      await page.goto(EN);
      await gaveUp;
      await page.locator('textarea[data-editor]').fill('function rotate(piece) { return piece; }');
      await press(page, 'ControlOrMeta+Enter');
      await expect(page.locator('[data-lab]')).toHaveAttribute('data-status', 'failed');
      expect(errors).toEqual([]);
    });
  }

  test('fetches nothing while the lab loads, and nothing from another host', async ({ page }) => {
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.clock.install();
    const release = await holdBack(page, /\/workers\//);
    await page.goto(EN, { waitUntil: 'domcontentloaded' });
    await waitForEditor(page, 'light');
    await page.clock.runFor(10_000);
    expect(requests.filter((url) => /mount\.|monaco/.test(url))).toEqual([]);
    const styles = await page.evaluate(() =>
      [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)),
    );
    expect(styles.join()).not.toContain('.monaco-editor');

    release();
    await waitForEditor(page, 'monaco');
    const hosts = requests
      .filter((url) => url.startsWith('http'))
      .map((url) => new URL(url).origin);
    expect([...new Set(hosts)]).toEqual([plainOrigin()]);
  });

  test('never comes with ?editor=light', async ({ page }) => {
    await page.clock.install();
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await openWithEditor(page, EN, 'light');
    await page.clock.runFor(10_000);
    await pasteCode(page, '// still light');
    await expectCode(page, '// still light');
    expect(requests.filter((url) => MONACO.test(url))).toEqual([]);
  });
});

test.describe('Monaco', { tag: '@slow' }, () => {
  test("completes the lesson's types by Tab, and leaves Enter alone", async ({ page }) => {
    await openWithEditor(page, EN, 'monaco');
    await pasteCode(page, 'let at: Cell;\n');
    const suggestion = page.locator('.suggest-widget.visible').getByText('row', { exact: true });
    await page.keyboard.type('at.r');
    await expect(suggestion).toBeVisible();
    await page.keyboard.type('\nat.r');
    await expect(suggestion).toBeVisible();
    await press(page, 'Tab');
    await expectCode(page, 'let at: Cell;\nat.r\nat.row');
  });

  test('speaks Chinese on a Chinese page, and runs despite a type error', async ({ page }) => {
    await openWithEditor(page, ZH, 'monaco');
    await pasteCode(
      page,
      'function rotate(piece: Grid, unused = 0) {\n  const size: string = piece.length;\n  return piece;\n}',
    );
    await expect(page.locator('.squiggly-error')).toHaveCount(1);
    await page.locator('.squiggly-error').hover({ force: true });
    const hover = page.locator('.monaco-hover:visible');
    await expect(hover).toContainText('这里需要 string 类型的值，你给的却是 number');
    await expect(hover).toContainText('const size: string');
    await press(page, 'ControlOrMeta+Enter');
    await expect(page.locator('[data-lab]')).toHaveAttribute('data-status', 'failed');
    await page.locator('.view-line').first().click({ button: 'right' });
    await expect(page.getByRole('menuitem', { name: '复制' })).toBeVisible();
  });
});

for (const kind of EDITOR_KINDS) {
  test(
    `the ${kind} editor takes 58,000 pasted lines, and gives back the code before`,
    { tag: '@slow' },
    async ({ page }) => {
      const flood = 'let a = 1;\n'.repeat(58_000);
      const isSaved = async (code: string) => (await savedCode(page)) === code;
      // The site is served as plain http, where only a real Ctrl+C fills the clipboard.
      await page.setContent(`<textarea>${flood}</textarea>`);
      await page.locator('textarea').selectText();
      await page.keyboard.press('ControlOrMeta+c');
      await openWithEditor(page, EN, kind);
      await pasteCode(page, '// mine');
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.press('ControlOrMeta+v');
      await expect.poll(() => isSaved(flood)).toBe(true);
      expect(await page.locator('.editor *').count()).toBeLessThan(2000);
      await page.keyboard.press('ControlOrMeta+z');
      await expectCode(page, '// mine');

      await page.keyboard.press('ControlOrMeta+Shift+z');
      await expect.poll(() => isSaved(flood)).toBe(true);
      await openWithEditor(page, EN, kind);
      await page.locator('[data-action="run"]').click();
      await expect(page.locator('.problem')).toContainText('longer than 64 kB');
      expect(await isSaved(flood)).toBe(true);
    },
  );
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  const showKeyboard = (page: Page, height: number): Promise<void> =>
    page.evaluate((covered) => {
      const value = innerHeight - covered;
      Object.defineProperty(visualViewport, 'height', { value, configurable: true });
      visualViewport!.dispatchEvent(new Event('resize'));
    }, height);

  test('symbol keys type at the caret, and keep the focus', async ({ page }) => {
    await page.goto(EN);
    await waitForEditor(page, 'light');
    const input = editorInput(page);
    await expect(input).toHaveCSS('font-size', '16px');
    await expect(input).toHaveAttribute('autocorrect', 'off');
    await expect(input).toHaveAttribute('autocapitalize', 'off');
    await pasteCode(page, 'a');
    await input.evaluate((field) =>
      field.addEventListener('blur', () => (field.title = 'blurred')),
    );
    for (const key of ['[', ']', 'indent', ';']) await page.locator(`[data-key="${key}"]`).tap();
    await expectCode(page, 'a[]  ;');
    await page.locator('.editor [data-key="undo"]').tap();
    await expect.poll(() => savedCode(page)).not.toContain(';');
    await expect(input).not.toHaveAttribute('title');
  });

  test('the code, Run and the verdict fit above the keyboard', async ({ page }) => {
    await openWithEditor(page, EN, 'light');
    await pasteCode(page, 'function rotate(piece) { return peice; }');
    const pageHeight = (): Promise<number> => page.evaluate(() => document.body.scrollHeight);
    const before = await pageHeight();
    await showKeyboard(page, 300);
    expect(await pageHeight()).toBe(before);

    await page.locator('[data-action="run"]').tap();
    await expect(page.locator('[data-lab]')).toHaveAttribute('data-status', 'failed');
    await expect(editorInput(page)).toBeFocused();
    for (const part of ['.editor-view', '.editor-keys', '[data-action="run"]', '[data-result]']) {
      const { y, height } = (await page.locator(part).boundingBox())!;
      expect(y, part).toBeGreaterThanOrEqual(0);
      expect(height, part).toBeGreaterThan(24);
      expect(y + height, part).toBeLessThanOrEqual(368);
    }
    await showKeyboard(page, 0);
    await expect(page.locator('[data-docked]')).toHaveCount(0);
    await expect(page.locator('.editor')).toBeInViewport();
  });

  test('code that runs closes the keyboard, and shows the verdict over the game', async ({
    page,
  }) => {
    await openWithEditor(page, EN, 'light');
    await pasteCode(page, 'function rotate(piece) { return piece; }');
    await showKeyboard(page, 300);
    await page.locator('[data-action="run"]').tap();
    await expect(page.locator('[data-docked]')).toHaveCount(0);
    await showKeyboard(page, 0);
    await expect(page.locator('.verdict-title')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.game canvas')).toBeInViewport({ ratio: 0.99 });
  });

  test('Enter after a long line scrolls back to the margin', async ({ page }) => {
    await openWithEditor(page, EN, 'light');
    await pasteCode(page, '');
    await page.keyboard.type(`// ${'long '.repeat(12)}`);
    const scroller = page.locator('.editor-light');
    await expect(scroller).not.toHaveJSProperty('scrollLeft', 0);
    await page.keyboard.press('Enter');
    await expect(scroller).toHaveJSProperty('scrollLeft', 0);
  });

  test('the editor stays put when it is first tapped', async ({ page }) => {
    await openWithEditor(page, EN, 'light');
    const editor = page.locator('.editor');
    await editor.evaluate((box) => box.scrollIntoView({ block: 'center' }));
    const before = (await editor.boundingBox())!;
    await page.touchscreen.tap(200, before.y + 20);
    await expect(editorInput(page)).toBeFocused();
    expect(Math.abs((await editor.boundingBox())!.y - before.y)).toBeLessThan(1.5);
  });
});
