import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { OFFLINE_FILE } from '#common/site-files.ts';
import { filesIn } from '../../../src/build/built-site.ts';

/** Every page of a built site, by its path from the root: 'en/blocks/' or '404.html'. */
export function readPages(site: string): Map<string, Document> {
  return new Map(
    filesIn(site)
      .filter((file) => file.endsWith('.html') && file !== OFFLINE_FILE)
      .map((file) => [
        file.replace(/index\.html$/, ''),
        parseHTML(readFileSync(join(site, file), 'utf8')).document,
      ]),
  );
}

const texts = new WeakMap<Document, string>();

function textOf(document: Document): string {
  if (!texts.has(document)) {
    const main = document.querySelector('main')!.cloneNode(true) as Element;
    for (const code of main.querySelectorAll('script, style')) code.remove();
    texts.set(document, main.textContent.toLowerCase());
  }
  return texts.get(document)!;
}

/** The pages of a language whose content has `term` in it, found with no index. */
export function scanFor(pages: Map<string, Document>, language: string, term: string): string[] {
  return [...pages]
    .filter(
      ([path, document]) =>
        path.startsWith(`${language}/`) && textOf(document).includes(term.toLowerCase()),
    )
    .map(([path]) => path);
}

/** Links, anchors and files that a site served at `root` would not have. */
export function brokenLinks(site: string, root: string): string[] {
  const pages = readPages(site);
  function fault(element: Element, from: string): string | undefined {
    const url = new URL(element.getAttribute('href') ?? element.getAttribute('src')!, root + from);
    if (url.protocol === 'data:') return undefined;
    if (url.origin !== new URL(root).origin) {
      return element.localName === 'a' ? undefined : `${url} loads from another host`;
    }
    if (!url.href.startsWith(root)) return `${url} is outside the site`;
    const path = decodeURI(url.pathname.slice(new URL(root).pathname.length));
    const page = pages.get(path);
    const isFile = /\.\w+$/.test(path) && existsSync(join(site, path));
    if (!page && !isFile) return `${url} does not exist`;
    const id = decodeURIComponent(url.hash.slice(1));
    return id && !page?.getElementById(id) ? `${url} has no such anchor` : undefined;
  }
  return [...pages].flatMap(([path, document]) =>
    [...document.querySelectorAll('[href], [src]')]
      .map((element) => fault(element, path))
      .filter(Boolean)
      .map((problem) => `/${path}: ${problem}`),
  );
}
