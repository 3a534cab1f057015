import type { Page } from '@playwright/test';
import { openStudio, studioExamples } from './studio-page.ts';
import { freshPage, median, ms, timeRun, type Bench } from './tools.ts';

const RUNS = 9;
const REST_MS = 1200;
const MINUTE = 3600;
const KEYS = ['ArrowLeft', 'ArrowDown', ' ', 'ArrowRight', 'w', 'ArrowUp'];

async function timeRuns(page: Page): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    await page.locator('[data-timeline]').focus();
    await page.waitForTimeout(REST_MS);
    times.push(await timeRun(page, 'playing'));
  }
  return median(times);
}

/** Presses keys and drags the pointer about, until a minute of the game has gone by. */
async function playMinute(page: Page): Promise<void> {
  const box = await page.locator('canvas').first().boundingBox();
  const [timeline, speed] = [
    page.locator('[data-timeline]'),
    page.locator('.game-timeline select'),
  ];
  if (!box) throw new Error('The stage is not on show.');
  await speed.selectOption('2');
  for (let turn = 0; Number(await timeline.getAttribute('max')) < MINUTE; turn++) {
    await page.locator('.game-badge').click();
    await page.keyboard.press(KEYS[turn % KEYS.length], { delay: 100 });
    const y = box.y + (0.2 + ((turn * 0.13) % 0.75)) * box.height;
    await page.mouse.move(box.x + 5, y);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width - 5, y, { steps: 30 });
    await page.mouse.up();
    await timeline.focus();
  }
  await timeline.fill(String(MINUTE));
}

/** From Run to a frame on the stage: the first one, and the one a minute in. */
export async function studio({ browser, site }: Bench): Promise<string[]> {
  const lines: string[] = [];
  for (const [name, code] of Object.entries(studioExamples())) {
    const page = await freshPage(browser);
    await openStudio(page, site, code);
    const first = await timeRuns(page);
    await playMinute(page);
    await page.locator('[data-action="keep-place"]').check();
    const replay = await timeRuns(page);
    lines.push(
      `${name} (${code.length} characters): first frame ${ms(first)}, a minute in ${ms(replay)}`,
    );
    await page.close();
  }
  return lines;
}
