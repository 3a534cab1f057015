import { expect, test, type Page } from '@playwright/test';
import { findBrowser } from '../../../scripts/setup/browsers.js';
import { openWithEditor } from '../support/editor.ts';
import { gamePanel, readBluePiece } from '../support/game.ts';
import { fileOf, LESSON, RIGHT, workText } from '../support/work.ts';

test.use({
  launchOptions: async ({ launchOptions }, use) =>
    use({
      ...launchOptions,
      // The headless shell runs the sandbox in the page's own process, and would lose both.
      executablePath: findBrowser('chromium'),
      args: [...(launchOptions.args ?? []), '--js-flags=--max-old-space-size=256'],
    }),
});

const HOARD = 'const a = []; for (let i = 0; i < 1e5; i++) a.push(new Array(1e5).fill(0));';
const HOARDING = RIGHT.replace('return', `${HOARD}\n  return`);
const TURNED = '111/100';

/** Playwright gives a page up when any of its frames dies, so this talks to the browser itself. */
async function outlastFrames(page: Page) {
  const session = await page.context().newCDPSession(page);
  const evaluate = async (expression: string) =>
    (await session.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  const all = (selector: string, then: string) =>
    evaluate(`[...document.querySelectorAll('${selector}')].map((found) => found.${then})`);
  return {
    bluePiece: () => evaluate(`(${readBluePiece})(document.querySelector('.game canvas'))`),
    expect: (selector: string, field: string) =>
      expect.poll(() => all(selector, field), { timeout: 60_000 }),
    async run(code: string) {
      await all('[data-editor]', 'focus()');
      await all('[data-editor]', 'select()');
      await session.send('Input.insertText', { text: code });
      await all('[data-action="run"]', 'click()');
    },
    async press(code: string) {
      await all('.game-stage', 'focus()');
      for (const type of ['keyDown', 'keyUp'] as const)
        await session.send('Input.dispatchKeyEvent', { type, code, key: code });
    },
  };
}

test.describe('after code has run out of memory', { tag: '@slow' }, () => {
  test('the lab says no more than it knows, and goes on, twice', async ({ page }) => {
    await openWithEditor(page, LESSON, 'light');
    const tab = await outlastFrames(page);
    for (const runs of ['2', '4']) {
      await tab.run(HOARDING);
      await tab.expect('[data-problem]', 'dataset.problem').toEqual(['no-answer']);
      await tab.expect('[data-lab]', 'dataset.status').toEqual(['failed']);
      if (runs === '2') {
        await tab.press('ArrowUp');
        await expect.poll(tab.bluePiece).toBe(TURNED);
      }
      await tab.run(RIGHT);
      await tab.expect('[data-lab]', 'dataset.runs').toEqual([runs]);
      await tab.expect('[data-lab]', 'dataset.status').toEqual(['passed']);
      await tab.expect('[data-result]', 'textContent.includes("did not load")').toEqual([false]);
    }
  });

  test('the play page goes on with the finished rules', async ({ page }) => {
    await page.goto('/en/play/blocks/?editor=light');
    await expect(gamePanel(page)).toHaveAttribute('data-mode', 'waiting');
    await page.locator('[data-rule="score"]').click();
    const tab = await outlastFrames(page);
    async function playWith(body: string) {
      await tab.run(`function score(cleared: number): number {\n  ${body}\n}`);
      await tab.expect('.game-stage:focus', 'localName').toHaveLength(1);
      for (const key of ['Enter', 'Space']) await tab.press(key);
    }
    await playWith(`${HOARD} return 1;`);
    await tab.expect('[data-problem]', 'dataset.problem').toEqual(['no-answer']);
    await playWith('return 1000;');
    await tab
      .expect('.game-counters', 'textContent')
      .toEqual([expect.stringMatching(/Score\s*\d0\d\d/)]);
  });

  test('the class table blames that pupil alone', async ({ page }) => {
    const drafts = [HOARDING, ...[1, 2, 3].map((n) => `${RIGHT}// ${n}`)];
    const files = drafts.map((draft, n) =>
      fileOf(`${n}.json`, workText(`Pupil ${n}`, { 'blocks/rotate': { draft } })),
    );
    await page.goto('/en/class/');
    const tab = await outlastFrames(page);
    await page.locator('input[type="file"]').setInputFiles(files);
    await tab.expect('[data-finished]', 'localName').toHaveLength(1);
    await tab
      .expect('tbody [data-lesson="blocks/rotate"]', 'dataset.progress')
      .toEqual(['tried', 'passed', 'passed', 'passed']);
  });
});
