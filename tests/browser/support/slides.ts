import { globSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

/** Every lesson, found by its folder. */
export const LESSONS = globSync('src/content/lessons/*/*/en.mdx')
  .sort()
  .map((file) => {
    const [course, name] = file.split(/[\\/]/).slice(3);
    return { course, id: `${course}/${name.slice(3)}` };
  });

export async function openSlides(page: Page, lesson: string, place = ''): Promise<void> {
  await page.goto(`${lesson}?present&editor=light${place && `#${place}`}`);
  await page
    .locator('html[data-slide] [data-lab]:not([data-status="loading"])')
    .waitFor({ state: 'attached' });
}

export async function slideNumber(page: Page): Promise<number> {
  return Number(await page.locator('html').getAttribute('data-slide'));
}

export async function expectSlide(page: Page, number: number): Promise<void> {
  await expect(page.locator('html')).toHaveAttribute('data-slide', String(number));
}

/**
 * Turns through every slide inside the page, showing each hint, answer and verdict, and lists what
 * is cut off, scrolls, or is too small or faint, inside the editor too. It also lists any of the
 * lesson's text that no slide showed.
 */
export function findMisfits(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const root = document.documentElement;
    const main = document.querySelector('main')!;
    const lab = main.querySelector<HTMLElement>('[data-lab]')!;
    const misfits = new Set<string>();
    const unseen = new Set(
      main.querySelectorAll(
        '.part p:not(.predict-reply, [data-ladder] *), .part-text, .part:not([data-role="warm-up"]) .hint > div, .because, .part > .listing, .figure, .code-line',
      ),
    );
    const press = (key: string) => dispatchEvent(new KeyboardEvent('keydown', { key }));
    const settle = () => new Promise((resolve) => setTimeout(resolve));
    const nextFrame = () => new Promise(requestAnimationFrame).then(settle);
    const isShown = (element: Element) => element.checkVisibility({ visibilityProperty: true });

    function luminance(colour: string): number {
      const [red, green, blue] = colour
        .match(/[\d.]+/g)!
        .map((level) => Number(level) / 255)
        .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    }

    function backdropOf(element: Element): string {
      const colour = getComputedStyle(element).backgroundColor;
      return colour.startsWith('rgba') ? backdropOf(element.parentElement!) : colour;
    }

    function isFaint(element: Element): boolean {
      if (![...element.childNodes].some((node) => node instanceof Text && node.data.trim()))
        return false;
      const [a, b] = [getComputedStyle(element).color, backdropOf(element)].map(luminance);
      return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05) < 7;
    }

    function inspect(): void {
      const note = (what: string, element: Element) =>
        misfits.add(`${location.hash} ${what}: ${element.className || element.localName}`);
      const edge = main.getBoundingClientRect();
      for (const element of [main, ...main.querySelectorAll('*:not(svg *, .editor-view *)')]) {
        if (!isShown(element) || element.matches('.visually-hidden, option')) continue;
        unseen.delete(element);
        const style = getComputedStyle(element);
        const { left, right, top, bottom } = element.getBoundingClientRect();
        if (left < -1 || top < -1 || right > edge.right + 1 || bottom > edge.bottom + 1) {
          note('off the slide', element);
        }
        const holds = style.overflow !== 'visible' || element.matches('.figure, .part');
        const excess = Math.max(
          element.scrollHeight - element.clientHeight,
          element.scrollWidth - element.clientWidth,
        );
        if (holds && excess > 1 && !element.matches('svg, input, select'))
          note('overflows', element);
        if (parseFloat(style.fontSize) < 24) note('under 24 px', element);
        if (isFaint(element)) note('under 7:1', element);
      }
    }

    /** The editor scrolls by itself, so its lines are looked at one by one. */
    function inspectCode(lines: Element[]): void {
      const view = lab.querySelector('.editor-light')!;
      const { left, top } = view.getBoundingClientRect();
      for (const line of lines) {
        const range = document.createRange();
        range.selectNodeContents(line);
        const [row, text] = [line.getBoundingClientRect(), range.getBoundingClientRect()];
        const isWhole =
          row.top >= top - 1 &&
          row.bottom <= top + view.clientHeight + 1 &&
          text.right <= left + view.clientWidth + 1;
        if (!isWhole) misfits.add(`${location.hash} cut off: ${line.textContent}`);
        if (parseFloat(getComputedStyle(line).fontSize) < 24) misfits.add('code under 24 px');
      }
    }

    async function inspectCodeSlide(): Promise<void> {
      await nextFrame();
      const lines = [...lab.querySelectorAll('.editor-lines .line')];
      // A long program scrolls to its gap, if it has one.
      const gap = lines.filter((line) => line.matches('.mark-step'));
      const isLong = lines.length > 25;
      inspectCode(isLong ? gap : lines.filter(({ textContent }) => textContent.trim()));
      const { runs } = lab.dataset;
      lab.querySelector<HTMLElement>('[data-action="run"]')!.click();
      while (lab.dataset.runs === runs) await settle();
      await nextFrame();
      inspect();
      if (!isShown(lab.querySelector('.verdict-message, .problem')!)) {
        misfits.add('the verdict has lost its explanation');
      }
      // The verdict may take room from the code, but not from the line to work on.
      const marked = lines.find((line) => line.matches('.mark-error'));
      const toWorkOn =
        marked ??
        (isLong ? gap : lines).findLast(({ textContent }) => /^\s+\/\//.test(textContent));
      inspectCode(toWorkOn ? [toWorkOn] : []);
    }

    press('Home');
    await settle();
    for (let slide = 1; slide <= Number(root.dataset.slides); slide++) {
      if (root.dataset.slide !== String(slide)) misfits.add(`slide ${slide} was not reached`);
      inspect();
      const pokes =
        '[data-choice="wrong"], details:not([open], .hint, .predict-answer, .slide-answer) > summary, .figure-controls button';
      for (const control of main.querySelectorAll<HTMLElement>(pokes)) {
        if (!isShown(control)) continue;
        control.click();
        await settle();
        inspect();
      }
      while (lab.dataset.status === 'loading') await settle();
      if (main.dataset.showing === 'code') await inspectCodeSlide();
      press('PageDown');
      await settle();
    }
    return [...misfits, ...[...unseen].map(({ textContent }) => `on no slide: ${textContent}`)];
  });
}
