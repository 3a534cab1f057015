import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@playwright/test';
import { EDITOR_KINDS, editorInput, openWithEditor, pasteCode } from '../support/editor.ts';
import { bluePiece, gamePanel, stage } from '../support/game.ts';
import { localOrigin, plainOrigin } from '../support/origins.ts';
import { LESSON, MIRROR, RIGHT, runCode, storedLesson } from '../support/work.ts';

const [UPRIGHT, TURNED, MIRRORED] = ['11/01/01', '111/100', '100/111'];
const STUCK = `/^(a+)+\\1$/.test('a'.repeat(60) + '!');`;
const before = (line: string) => RIGHT.replace('{\n', `{\n  ${line}\n`);

for (const [place, origin] of [
  ['localhost', localOrigin],
  ['plain http', plainOrigin],
] as const) {
  for (const kind of EDITOR_KINDS) {
    test(
      `the falling piece turns by the reader's code: ${kind}, ${place}`,
      place === 'plain http' ? {} : { tag: '@slow' },
      async ({ page }) => {
        await openWithEditor(page, origin() + LESSON, kind);
        const result = page.locator('[data-result]');
        await page.getByLabel('Speed').selectOption('0.25');
        await stage(page).click();
        await expect(gamePanel(page)).toHaveAttribute('data-mode', 'playing');

        expect(await runCode(page, MIRROR)).toBe('failed');
        await expect(result).toContainText('a mirror is not a turn');
        await expect(result.locator('.panel svg')).toHaveCount(3);
        await expect(stage(page)).toBeFocused();
        await page.keyboard.press('ArrowUp');
        await expect.poll(() => bluePiece(page)).toBe(MIRRORED);

        expect(await runCode(page, RIGHT)).toBe('passed');
        await expect.poll(() => bluePiece(page)).toBe(UPRIGHT);
        await page.keyboard.press('ArrowUp');
        await expect.poll(() => bluePiece(page)).toBe(TURNED);
        for (const part of [stage(page), result]) await expect(part).toBeInViewport({ ratio: 1 });
      },
    );
  }
}

test.describe('with the light editor', () => {
  test.beforeEach(({ page }) => openWithEditor(page, LESSON, 'light'));

  test('keys have one owner', async ({ page }) => {
    const scrolled = () => page.evaluate(() => scrollY);
    await stage(page).click();
    await expect(page.locator('.game-badge')).toContainText('The game has the keys');
    for (const key of ['ArrowUp', 'ArrowDown', 'Space']) await page.keyboard.press(key);
    await expect(page.locator('.game-counters')).toContainText('Score12');
    expect(await scrolled()).toBe(0);

    await page.keyboard.press('Escape');
    await expect(gamePanel(page)).toHaveAttribute('data-mode', 'paused');
    await page.keyboard.press('Space');
    await expect.poll(scrolled).toBeGreaterThan(0);
  });

  test('typing never moves the game, and only code that compiles hands it the keys', async ({
    page,
  }) => {
    await pasteCode(page, RIGHT);
    for (const key of ['ArrowUp', 'Space', 'Control+Enter']) await page.keyboard.press(key);
    await expect(page.locator('[data-lab]')).toHaveAttribute('data-runs', '1');
    await expect(editorInput(page)).toBeFocused();
    await expect(gamePanel(page)).toHaveAttribute('data-mode', 'waiting');
    expect(await bluePiece(page)).toBe(UPRIGHT);

    expect(await runCode(page, 'function rotate( {')).toBe('error');
    await expect(stage(page)).not.toBeFocused();
  });

  test('a hidden game pauses, and asks for no more frames', async ({ page }) => {
    await page.clock.install();
    await page.evaluate(() => {
      const request = requestAnimationFrame;
      Object.assign(window, { asked: 0 });
      window.requestAnimationFrame = (callback) => (window.asked++, request(callback));
    });
    async function framesInASecond() {
      const before = await page.evaluate(() => window.asked);
      await page.clock.runFor(1000);
      return (await page.evaluate(() => window.asked)) - before;
    }
    await stage(page).click();
    expect(await framesInASecond()).toBeGreaterThan(50);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(gamePanel(page)).toHaveAttribute('data-mode', 'paused');
    // Views that the pause redraws each ask for one frame.
    await framesInASecond();
    expect(await framesInASecond()).toBe(0);
  });

  test(
    'an endless loop names its line, and the next Run works',
    { tag: '@firefox' },
    async ({ page }) => {
      expect(await runCode(page, before('try { while (true) {} } catch {}'))).toBe('failed');
      await expect(page.locator('[data-result]')).toContainText('Line 2');
      expect(await runCode(page, before('let n = 0; for (let i = 0; i < 1e6; i++) n += i;'))).toBe(
        'passed',
      );
    },
  );

  test(
    'the watchdog ends code that is stuck outside any loop',
    { tag: '@slow' },
    async ({ page }) => {
      expect(await runCode(page, before(STUCK))).toBe('failed');
      await expect(page.locator('[data-problem]')).toHaveAttribute('data-problem', 'stuck');
      expect(await runCode(page, RIGHT)).toBe('passed');
    },
  );

  test('a Run looks busy only once it has taken a while', { tag: '@slow' }, async ({ page }) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await pasteCode(page, before(STUCK));
    const lab = page.locator('[data-lab]');
    await page.locator('[data-action="run"]').click();
    await expect(lab).toHaveAttribute('data-status', 'running');
    await page.clock.runFor(150);
    await expect(lab).not.toHaveAttribute('data-slow');
    await page.clock.runFor(100);
    await expect(lab).toHaveAttribute('data-slow');
    await page.clock.resume();
    await expect(lab).toHaveAttribute('data-status', 'failed');
    await expect(lab).not.toHaveAttribute('data-slow');
  });

  test('console.log shows as text under the editor, up to a cap', async ({ page }) => {
    await runCode(page, before(`for (let i = 0; i < 5000; i++) console.log('<b>', i, piece[0]);`));
    const printed = page.locator('[data-console]');
    await expect(printed.locator('samp').first()).toHaveText('<b> 0 [1, 1, 0]');
    await expect(printed.locator('samp')).toHaveCount(100);
    await expect(printed).toContainText('4900 more lines');
  });

  test('nothing that one Run does reaches the next', async ({ page }) => {
    await runCode(page, `globalThis.left = 1; Array.prototype.extra = 1;\n${RIGHT}`);
    await runCode(page, `console.log(typeof globalThis.left, typeof [].extra);\n${RIGHT}`);
    await expect(page.locator('[data-console] samp')).toHaveText('undefined undefined');
  });

  test(
    'code reaches neither the page, its storage nor the network',
    { tag: '@firefox' },
    async ({ page }) => {
      const requests: string[] = [];
      const server = createServer((request, response) => {
        requests.push(request.url!);
        response.end();
      }).listen(0, '127.0.0.1');
      await once(server, 'listening');
      const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
      const attempts = [
        `fetch('${address}/fetch')`,
        `importScripts('${address}/script')`,
        `new Function("return import('${address}/import')")().catch(() => {})`,
        `new FontFace('f', 'url(${address}/font)').load().catch(() => {})`,
      ];
      const report = `console.log(origin, typeof document, typeof localStorage, typeof indexedDB);`;
      const code = `${attempts.map((attempt) => `try { ${attempt}; } catch {}`).join('\n')}\n${report}\n${RIGHT}`;
      expect(await runCode(page, code)).toBe('passed');
      await expect(page.locator('[data-console] samp')).toHaveText(
        'null undefined undefined undefined',
      );
      // The page's own request shows that the server could have been reached.
      await page.evaluate(
        (url) => fetch(url, { mode: 'no-cors' }).then(() => {}),
        `${address}/page`,
      );
      expect(requests).toEqual(['/page']);
      server.closeAllConnections();
      server.close();
    },
  );

  test('rewind, edit, Run: the same inputs replay with the new code', async ({ page }) => {
    await runCode(page, MIRROR);
    await page.keyboard.press('ArrowUp');
    await expect.poll(() => bluePiece(page)).toBe(MIRRORED);
    await page.locator('[data-timeline]').focus();
    await page.keyboard.press('Home');
    await expect.poll(() => bluePiece(page)).toBe(UPRIGHT);
    await runCode(page, RIGHT);
    await expect.poll(() => bluePiece(page)).toBe(TURNED);
  });

  test('single step plays one beat, and the toggle compares the two rules', async ({ page }) => {
    await page.locator('[data-action="tick"]').click();
    await expect(page.locator('[data-timeline]')).toHaveValue('75');
    await runCode(page, MIRROR);
    await page.locator('[data-action="use-finished"]').click();
    await expect(stage(page)).toBeFocused();
    await page.keyboard.press('ArrowUp');
    await expect.poll(() => bluePiece(page)).toBe(TURNED);
  });

  test('code that was Reset outlasts a reload', async ({ page }) => {
    await pasteCode(page, MIRROR);
    await page.getByRole('button', { name: 'Reset' }).click();
    await page.reload();
    expect(await storedLesson(page)).toMatchObject({ spares: [{ code: MIRROR }] });
  });

  test('Reset can be undone', async ({ page }) => {
    await pasteCode(page, MIRROR);
    await page.getByRole('button', { name: 'Reset' }).click();
    await expect(editorInput(page)).toHaveValue(/A copy of each row/);
    await page.getByRole('button', { name: 'Undo reset' }).click();
    await expect(editorInput(page)).toHaveValue(MIRROR);
  });
});

test('a worker that did not download is not blamed on the reader', async ({ page }) => {
  await page.route('**/workers/**', (route) => route.abort());
  await page.goto(`${LESSON}?editor=light`);
  await expect(page.locator('[data-result]')).toContainText('did not load');
  await pasteCode(page, RIGHT);
  await page.locator('[data-action="run"]').click();
  await expect(page.locator('[data-lab]')).toHaveAttribute('data-status', 'loading');
  expect(await storedLesson(page)).toMatchObject({ draft: RIGHT, history: [] });

  await page.unroute('**/workers/**');
  expect(await runCode(page)).toBe('passed');
  await expect(page.locator('[data-result]')).not.toContainText('did not load');
  await page.keyboard.press('ArrowUp');
  await expect.poll(() => bluePiece(page)).toBe(TURNED);
});

for (const ratio of [1.25, 3]) {
  test(`the canvas has one pixel for each of the display's, at ${ratio}×`, async ({
    browser,
    baseURL,
  }) => {
    const page = await browser.newPage({ baseURL, deviceScaleFactor: ratio });
    await openWithEditor(page, LESSON, 'light');
    const canvas = page.locator('.game canvas');
    for (const width of [1366, 700]) {
      await page.setViewportSize({ width, height: 768 });
      const spare = () =>
        canvas.evaluate((it: HTMLCanvasElement) =>
          Math.abs(it.width - it.getBoundingClientRect().width * devicePixelRatio),
        );
      await expect.poll(spare).toBeLessThanOrEqual(0.5);
    }
    await page.close();
  });
}

test('a biased shuffle is shown its bias, and a fair one passes', async ({ page }) => {
  await openWithEditor(page, plainOrigin() + '/zh/puzzle/shuffle/', 'light');
  const swapping = (range: string) => `function shuffle(t, random) {
    for (let i = 0; i < t.length; i++) {
      const j = Math.floor(random() * ${range});
      [t[i], t[j]] = [t[j], t[i]];
    }
    return t;
  }`;
  expect(await runCode(page, swapping('t.length'))).toBe('failed');
  await expect(page.locator('[data-result] .panel svg').first()).toBeVisible();
  expect(await runCode(page, swapping('(i + 1)'))).toBe('passed');
});

for (const lesson of ['blocks/lock', 'puzzle/animation', 'snake/crawl', 'aeroplane/finish']) {
  test(`expected and yours are drawn at one size, however they wrap: ${lesson}`, async ({
    page,
  }) => {
    await openWithEditor(page, `/en/${lesson}/`, 'light');
    await runCode(page);
    for (const width of [1366, 390, 320]) {
      await page.setViewportSize({ width, height: 768 });
      const [expected, yours] = await page
        .locator('.panel svg')
        .evaluateAll((all) => all.slice(-2).map((svg) => svg.getBoundingClientRect().width));
      expect(yours, `at ${width} px`).toBeCloseTo(expected, 0);
    }
  });
}

test('sound is resumed inside a click or a key, as Safari needs', async ({ page }) => {
  await page.addInitScript(() => {
    // Like Safari's, this context stays silent unless it is resumed while a gesture is handled.
    window.AudioContext = class extends AudioContext {
      get state() {
        return window.resumedIn ? super.state : 'suspended';
      }
      resume() {
        window.resumedIn = window.event?.type;
        return super.resume();
      }
    };
  });
  const resumedIn = () => page.evaluate(() => window.resumedIn);
  await openWithEditor(page, LESSON, 'light');
  await stage(page).click();
  expect(await resumedIn()).toBeUndefined();
  await page.locator('[data-action="sound"]').click();
  expect(await resumedIn()).toBe('click');
  await openWithEditor(page, LESSON, 'light');
  await page.keyboard.press('ArrowLeft');
  expect(await resumedIn()).toBe('keydown');
});
