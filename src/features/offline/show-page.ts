import { BASE_PATH, hrefTo } from '#browser/address.ts';
import { readFile } from './archive.ts';

const root = document.documentElement;
/** What the file's head set as it opened, such as the theme, belongs to no one page. */
const lasting = new Set([
  ...root.getAttributeNames().filter((name) => name !== 'lang'),
  'data-theme',
]);
let pageStyles: Element[] = [];

function inlined(sheet: Element): HTMLStyleElement {
  const style = document.createElement('style');
  const href = sheet.getAttribute('href');
  style.media = sheet.getAttribute('media') ?? '';
  style.textContent = href ? readFile(href.slice(BASE_PATH.length)) : sheet.textContent;
  return style;
}

/** Swaps one of the built pages in. Its custom elements set themselves up as they arrive. */
export function showPage(file: string): void {
  const page = new DOMParser().parseFromString(readFile(file), 'text/html');
  for (const link of page.querySelectorAll(`a[href^="${BASE_PATH}"]`)) {
    link.setAttribute('href', hrefTo(link.getAttribute('href')?.slice(BASE_PATH.length) ?? ''));
  }
  // DOMParser reads <noscript> as if scripts were off, and there is no server to load from.
  const useless = 'noscript, link[rel$="preload"], script[type="module"]';
  for (const element of page.querySelectorAll(useless)) element.remove();
  const sheets = [...page.querySelectorAll('link[rel="stylesheet"], head style')];
  for (const sheet of sheets) sheet.remove();

  // The old page cleans up first, while <html> is still as it left it.
  document.body.replaceChildren();
  for (const name of root.getAttributeNames()) if (!lasting.has(name)) root.removeAttribute(name);
  for (const { name, value } of page.documentElement.attributes) {
    if (!lasting.has(name)) root.setAttribute(name, value);
  }
  for (const style of pageStyles) style.remove();
  pageStyles = sheets.map(inlined);
  // The bundle's styles stay last, where the served site puts those of code that loads late.
  document.head.prepend(...pageStyles);
  document.title = page.title;
  document.body.replaceWith(page.body);
}
