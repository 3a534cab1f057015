import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import type axeCore from 'axe-core';

declare const axe: typeof axeCore;

// Run directly: Playwright's wrapper sends the unminified script twice for each look, which
// doubled the time of the sweep over every page.
const SCRIPT = readFileSync(fileURLToPath(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** What axe finds wrong. `only` names tags or rules; without it, all of axe's usual rules run. */
export async function axeFindings(
  page: Page,
  { within = 'html', only }: { within?: string; only?: string[] } = {},
): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(SCRIPT);
  return page.evaluate(
    async ({ within, only }) => {
      // The only frame is the sandbox, which is hidden and empty.
      const context = { include: [within], exclude: ['iframe'] };
      const { violations } = await axe.run(context, {
        resultTypes: ['violations'],
        ...(only && { runOnly: only }),
      });
      return violations.map(
        ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`,
      );
    },
    { within, only },
  );
}
