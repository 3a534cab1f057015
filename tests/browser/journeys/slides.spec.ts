import { expect, test, type Page } from '@playwright/test';
import { axeFindings } from '../support/axe.ts';
import { editorInput, pasteCode, savedCode, waitForEditor, speedOf } from '../support/editor.ts';
import { gamePanel, stage } from '../support/game.ts';
import { plainOrigin } from '../support/origins.ts';
import { expectSlide, findMisfits, openSlides, slideNumber } from '../support/slides.ts';
import { runCode } from '../support/work.ts';

const LESSON = '/en/blocks/rotate/';
const RIGHT = 'const rotate = (piece) => [2, 1, 0].map((col) => piece.map((row) => row[col]));';

test.use({ baseURL: plainOrigin(), viewport: { width: 1024, height: 768 } });

const action = (page: Page, name: string) => page.locator(`[data-action="${name}"]`);

test('the button opens the slides with answers hidden, and leaving keeps the place', async ({
  page,
}) => {
  await page.goto(`${LESSON}?editor=light`);
  await page.locator('#lab [data-action="hint"]').click();
  await page.locator('[data-choice="right"]').click();
  await action(page, 'present').click();
  await expectSlide(page, 1);

  for (const [place, secret] of [
    ['predict', '.because'],
    ['lab', '#lab .hint > div >> nth=0'],
    ['answer', '#answer .code-line >> nth=0'],
  ]) {
    await openSlides(page, LESSON, place);
    await expect(action(page, 'reveal')).toBeVisible();
    await expect(page.locator('[data-chosen]')).toHaveCount(0);
    await expect(page.locator(secret)).toBeHidden();
    for (const key of ['a', 'PageDown']) {
      await page.keyboard.press(key);
      await expect(page.locator(secret)).toBeVisible();
      await page.keyboard.press('PageUp');
      await expect(page.locator(secret)).toBeHidden();
    }
  }

  await action(page, 'leave-slides').click();
  await expect(page).toHaveURL(`${LESSON}?editor=light`);
  await expect(page.locator('html')).not.toHaveAttribute('data-slides');
  await expect(page.locator('#lab')).toBeInViewport();
  await expect(page.locator('.slide-only, [data-off-slide]')).toHaveCount(0);
});

test('a clicker works while the game has the keys', { tag: '@firefox' }, async ({ page }) => {
  await openSlides(page, LESSON, 'play');
  await expect(page.locator('.game')).not.toHaveAttribute('data-mode', 'loading');
  await page.locator('.game-stage').click();
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.game')).toHaveAttribute('data-mode', 'playing');
  await expectSlide(page, 2);

  for (const [blank, back] of [
    ['b', 'b'],
    ['.', 'PageDown'],
    ['.', 'Escape'],
  ]) {
    await page.keyboard.press(blank);
    await expect(page.locator('.slide-blank')).toBeVisible();
    await expect(page.locator('.game')).toHaveAttribute('data-mode', 'paused');
    await page.keyboard.press(back);
    await expect(page.locator('.slide-blank')).toBeHidden();
    await expectSlide(page, 2);
  }

  await page.keyboard.press('PageDown');
  await expectSlide(page, 3);
  const picture = page.locator('[data-on-slide] [data-live] .picture');
  const before = await picture.innerHTML();
  await page.locator('[data-on-slide] .figure-controls button').first().click();
  await expect.poll(() => picture.innerHTML()).not.toBe(before);
  await page.keyboard.press('PageUp');
  await expectSlide(page, 2);
  expect(await findMisfits(page)).toEqual([]);
});

for (const kind of ['light', 'monaco'] as const) {
  test(
    `typing in the ${kind} editor turns nothing, and no key loses the code`,
    speedOf(kind),
    async ({ page }) => {
      await page.goto(`${LESSON}?present${kind === 'light' ? '&editor=light' : ''}#code`);
      await expect(page.locator('[data-slide] [data-lab]')).toHaveAttribute('data-status', 'ready');
      await waitForEditor(page, kind);
      await expect(page.locator('.editor :is(.line, .view-line)').first()).toHaveCSS(
        'font-size',
        '24px',
      );
      const number = await slideNumber(page);

      await pasteCode(page, RIGHT);
      await page.keyboard.type(' // a b.');
      for (const key of ['Home', 'End', 'ArrowLeft', 'Escape', 'F5', 'Escape', 'Control+Enter']) {
        await page.keyboard.press(key);
      }
      await expect(page.locator('[data-lab]')).toHaveAttribute('data-status', 'passed');
      await expectSlide(page, number);
      await page.keyboard.press('.');
      await expect(page.locator('.slide-blank')).toBeVisible();
      await page.keyboard.press('.');

      await editorInput(page).focus();
      await page.keyboard.press('PageDown');
      await expectSlide(page, number + 1);
      await page.keyboard.press('PageUp');
      await page.reload();
      await expectSlide(page, number);
      expect(await savedCode(page)).toBe(`${RIGHT} // a b.`);
    },
  );
}

test('hints that are clicked open count as slides, and S skips the rest', async ({ page }) => {
  await openSlides(page, LESSON, 'lab');
  const number = await slideNumber(page);
  await page.locator('#lab .hint > summary').first().click();
  await expectSlide(page, number + 1);
  await page.keyboard.press('s');
  await expect(page.locator('main')).toHaveAttribute('data-showing', 'code');
});

test('a bug hunt’s Play slide keeps its bug after the fix has run', async ({ page }) => {
  const inCharge = page.locator('.lab-switch [aria-pressed="true"]');
  await openSlides(page, '/en/blocks/clear-rows/', 'code');
  const codeSlide = await slideNumber(page);
  const fix = await page.locator('#answer .code-line').allTextContents();
  expect(await runCode(page, fix.join('\n'))).toBe('passed');

  for (let slide = codeSlide; slide > 2; slide--) await page.keyboard.press('PageUp');
  await expect(inCharge).toHaveText('With the bug');
  await expect(gamePanel(page)).not.toHaveAttribute('data-mode', 'loading');
  await stage(page).press('Space');
  await expect(page.locator('.game-counters')).toContainText(/Rows\s*1/);

  for (let slide = 2; slide < codeSlide; slide++) await page.keyboard.press('PageDown');
  await expect(inCharge).toHaveText('Yours');
  await stage(page).press('Space');
  await expect(page.locator('.game-counters')).toContainText(/Rows\s*2/);
});

test('errors, endless loops and a flood of printing fit too', async ({ page }) => {
  const bodies = [
    'return [1, 2',
    'while (true) {}',
    'for (let i = 0; i < 99; i++)\n    console.log(p, p, p, p);\n  return p[7][0];',
  ];
  for (const body of bodies) {
    await openSlides(page, LESSON, 'code');
    await runCode(page, `function rotate(p) {\n  ${body}\n}`);
    await expect(page.locator('.problem').first()).toBeVisible();
    expect(await findMisfits(page)).toEqual([]);
  }
});

test('the presenter window stays in step, through reloads and a change of lesson', async ({
  page,
}) => {
  await openSlides(page, LESSON, 'step-1');
  const opening = page.waitForEvent('popup');
  await action(page, 'presenter').click();
  const presenter = await opening;
  const preview = presenter.locator('[data-on-slide]');
  const note = (await page.locator('#step-1').getAttribute('data-note'))!;
  await expect(presenter.locator('.presenter-note')).toHaveText(note.replaceAll('`', ''));
  await expect(preview).toHaveId('step-2');
  await expect(presenter.getByRole('timer')).not.toHaveText('0:00');

  await presenter.keyboard.press('PageDown');
  await expectSlide(page, 4);
  await page.reload();
  await expectSlide(page, 4);
  await page.keyboard.press('PageUp');
  await expect(preview).toHaveId('step-2');
  await presenter.reload();
  await expect(preview).toHaveId('step-2');
  await presenter.keyboard.press('b');
  await expect(page.locator('.slide-blank')).toBeVisible();

  await openSlides(page, '/zh/snake/wrap/', 'predict');
  await expect(presenter).toHaveURL(/zh\/snake\/wrap/);
  await expect(presenter.locator('.presenter-answer')).toBeVisible();
  await action(presenter, 'reveal').click();
  await expect(page.locator('.because')).toBeVisible();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`slides are legible and accessible in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await openSlides(page, LESSON, 'code');
    await action(page, 'run').click();
    await expect(page.locator('[data-lab]')).toHaveAttribute('data-runs', '1');
    expect(await axeFindings(page, { only: ['wcag2a', 'wcag2aa'] })).toEqual([]);
    expect(await findMisfits(page)).toEqual([]);
  });
}
