import { expect, test, type Page } from '@playwright/test';
import { editorInput, openWithEditor, pasteCode } from '../support/editor.ts';
import { bluePiece, stage } from '../support/game.ts';
import { LESSON, LESSON_KEY, MIRROR, RIGHT, runCode, storedLesson } from '../support/work.ts';

const TURNED = '111/100';
const lab = (page: Page) => page.locator('[data-lab]');
const result = (page: Page) => page.locator('[data-result]');
const yours = (page: Page) => page.locator('[data-action="use-yours"]');

test.describe('a result belongs to the code that made it', () => {
  test.beforeEach(({ page }) => openWithEditor(page, LESSON, 'light'));

  test('an edit clears a pass and marks a failure, and Reset clears both', async ({ page }) => {
    await runCode(page, RIGHT);
    await expect(yours(page)).toHaveText('Yours');
    await pasteCode(page, MIRROR);
    await expect(result(page)).toContainText('not the version that passed');
    await expect(lab(page)).toHaveAttribute('data-status', 'ready');
    await expect(yours(page)).toHaveText('Earlier code');

    await runCode(page);
    await pasteCode(page, `${MIRROR}\n`);
    await expect(page.locator('.verdict-title strong')).toHaveText('Before your edit');
    await pasteCode(page, MIRROR);
    await expect(page.locator('.verdict-title strong')).toHaveText('Not yet');

    await page.getByRole('button', { name: 'Reset' }).click();
    await expect(page.locator('.verdict-title')).toHaveCount(0);
    await expect(yours(page)).toBeDisabled();

    expect(await runCode(page, RIGHT.replace(';', '；'))).toBe('error');
    await page.locator('.editor-strays button').click();
    await expect(page.locator('[data-problem]')).toHaveCount(0);
  });

  test('an error in the game says that it is from earlier code, until a Run', async ({ page }) => {
    await runCode(page, RIGHT.replace('return', 'nothing();\n  return'));
    await page.keyboard.press('ArrowUp');
    await expect(result(page)).toContainText('In the game');
    await pasteCode(page, `${RIGHT}}`);
    await expect(result(page)).toContainText('Earlier code in play');
    await page.locator('[data-action="step-call"]').click();
    await expect(page.locator('.stepper')).toContainText('from the earlier code');

    expect(await runCode(page)).toBe('error');
    await expect(page.locator('[data-problem]')).toHaveCount(1);
    await expect(result(page)).not.toContainText('nothing');
    await expect(yours(page)).toHaveText('Earlier code');
  });

  test('shared code leaves the game with the editor, and spares the draft', async ({ page }) => {
    await pasteCode(page, MIRROR);
    await page.locator('[data-action="share"]').click();
    const link = await page.locator('.share-link input').inputValue();
    await page.keyboard.press('Escape');
    await runCode(page, RIGHT);
    await page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
    await expect(editorInput(page)).toHaveValue(MIRROR);
    await runCode(page);
    await expect(yours(page)).toHaveText('Shared');

    await page.getByRole('button', { name: 'My draft', exact: true }).click();
    await expect(yours(page)).toBeDisabled();
    await stage(page).focus();
    await page.keyboard.press('ArrowUp');
    await expect.poll(() => bluePiece(page)).toBe(TURNED);

    await page.getByRole('button', { name: 'Shared code' }).click();
    await page.getByRole('button', { name: 'Make it my draft' }).click();
    for (let run = 0; run < 9; run++) await runCode(page, `${RIGHT}// ${run}`);
    expect(await storedLesson(page)).toMatchObject({ spares: [{ code: RIGHT }] });
  });

  test('a pass is remembered, and one that does not hold is kept and explained', async ({
    page,
  }) => {
    await runCode(page, RIGHT);
    await page.reload();
    await expect(result(page)).toContainText('You passed this exercise with this code');
    await expect(result(page).getByRole('link', { name: 'Next lesson' })).toBeVisible();

    const record = { ...(await storedLesson(page)), draft: MIRROR, passedCode: MIRROR };
    await page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [LESSON_KEY, JSON.stringify(record)],
    );
    await page.reload();
    await expect(result(page)).toContainText('you keep your tick');
    await expect(lab(page)).toHaveAttribute('data-runs', '0');
    expect(await storedLesson(page)).toEqual(record);

    const notice = await result(page).textContent();
    expect(await runCode(page)).toBe('failed');
    expect(notice).toContain(await page.locator('.verdict-about').textContent());
    expect(await storedLesson(page)).toMatchObject({ passedCode: MIRROR });
  });
});

test('a pass mentions the type errors that remain', { tag: '@slow' }, async ({ page }) => {
  await openWithEditor(page, LESSON, 'monaco');
  const note = page.locator('[data-type-errors]');
  const mistyped = RIGHT.replace('return', `const size: number = 'three';\n  return`);
  expect(await runCode(page, mistyped)).toBe('passed');
  await expect(note).toContainText(`a type error, on line 2: Type 'string' is not assignable`);
  expect(await runCode(page, RIGHT)).toBe('passed');
  await expect(note).toHaveCount(0);
});

test('the stepper says when it shows another check', { tag: '@slow' }, async ({ page }) => {
  await openWithEditor(page, '/en/aeroplane/computer/', 'light');
  const first = 'function chooseMove(moves: Move[]): number {\n  return 0;\n}';
  expect(await runCode(page, first)).toBe('failed');
  await page.locator('[data-action="step"]').click();
  await expect(page.locator('.stepper .notice')).toContainText(/“Wins .* from another check: “/);

  await page.keyboard.press('Escape');
  await page.locator('.verdict-checks button').first().click();
  await expect(page.locator('.verdict-checks button').first()).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await page.locator('[data-action="step"]').click();
  await expect(page.locator('.stepper')).toBeVisible();
  await expect(page.locator('.stepper .notice')).toHaveCount(0);
});
