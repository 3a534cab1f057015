import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { startClass } from './class-command.ts';
import { CLASS_HOST } from './origins.ts';

interface Room {
  /** A PC with nothing stored on it. */
  wipedPc(): Promise<Page>;
  teacherPc(): Promise<Page>;
  cutPower(): Promise<void>;
  restorePower(): Promise<void>;
}

/** Gives each test a class server of its own, reached over plain http. */
export const test = base.extend<{ room: Room }>({
  room: async ({ browser }, use) => {
    const folder = mkdtempSync(joinPath(tmpdir(), 'class-'));
    let server = await startClass(folder);
    const { port } = new URL(server.origin);
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];

    async function wipedPc(): Promise<Page> {
      const context = await browser.newContext({ baseURL: `http://${CLASS_HOST}:${port}` });
      contexts.push(context.on('weberror', (error) => errors.push(String(error.error()))));
      return context.newPage();
    }

    await use({
      wipedPc,
      async teacherPc() {
        const page = await wipedPc();
        await page.goto(`/en/class/#key=${server.key}`);
        return page;
      },
      cutPower: () => server.kill(),
      restorePower: async () => void (server = await startClass(folder, port)),
    });
    for (const context of contexts) await context.close();
    await server.kill();
    rmSync(folder, { recursive: true });
    expect(errors).toEqual([]);
  },
});

export async function askToJoin(page: Page, name: string, pin = '1234'): Promise<void> {
  await page.goto('/en/join/');
  const field = page.locator('.live-form [name="name"]');
  const isList = await field.evaluate((element) => element.localName === 'select');
  await (isList ? field.selectOption({ label: name }) : field.fill(name));
  await page.locator('[name="pin"]').fill(pin);
  await page.keyboard.press('Enter');
}

export function expectSync(page: Page, state: 'saved' | 'offline'): Promise<void> {
  return expect(page.locator('.live-sync')).toHaveAttribute('data-state', state);
}

export async function join(page: Page, name: string, pin?: string): Promise<Page> {
  await askToJoin(page, name, pin);
  await expect(page.locator('.live-bar .live-name')).toHaveText(name);
  await expectSync(page, 'saved');
  return page;
}
