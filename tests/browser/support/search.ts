import { expect, type Locator, type Page } from '@playwright/test';

export const searchResults = (page: Page): Locator => page.locator('dialog.search li a');

/** Opens search by its key and gives the paths of the pages found, such as 'en/blocks/'. */
export async function searchFor(page: Page, term: string): Promise<string[]> {
  await page.waitForFunction(() => customElements.get('tgl-search'));
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill(term);
  await expect(searchResults(page).first()).toBeVisible();
  return searchResults(page).evaluateAll((links) =>
    links.map((link) => /\b(?:en|zh)\/[^#]*/.exec(link.getAttribute('href')!)![0]),
  );
}

/** The reference is searched by its entries' names, which a scan of its page cannot see. */
export function outsideReference(paths: string[]): string[] {
  return paths.filter((path) => !path.includes('reference')).sort();
}
