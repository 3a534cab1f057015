import { addressOf, BASE_PATH, currentAddress, hrefTo, type Address } from '#browser/address.ts';
import { download } from '#browser/download.ts';
import { hasFile, readBytes } from './archive.ts';
import { showPage } from './show-page.ts';

const SCROLL_REST_MS = 150;

/** Marks the history entry that is on screen. */
let visit = 0;

/** The reader's place goes in the history entry, so Back and Reload return to it. */
function rememberScroll(): void {
  // The entry changes a moment before the page does, and must not be given the old page's place.
  if (history.state?.visit !== visit) return;
  history.replaceState({ ...history.state, scroll: scrollY }, '');
}

function elementAt(fragment: string): HTMLElement | null {
  try {
    return document.getElementById(decodeURIComponent(fragment));
  } catch {
    return null;
  }
}

/** Puts the focus where a browser would start Tab from, had it loaded the page itself. */
function focusQuietly(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.style.outline = 'none';
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
  }
  element.focus({ preventScroll: true });
}

function revealAnchor(): boolean {
  const anchor = elementAt(currentAddress().fragment);
  if (!anchor) return false;
  anchor.closest('details')?.setAttribute('open', '');
  anchor.scrollIntoView();
  focusQuietly(anchor);
  return true;
}

function arrive(previous?: Required<Address>): void {
  const { path, query } = currentAddress();
  const isNewPage = path !== previous?.path || query !== previous.query;
  if (isNewPage) {
    const folder = path.replace(/([^/])$/, '$1/');
    if (folder !== path && hasFile(`${folder}index.html`)) {
      return location.replace(hrefTo(folder, currentAddress()));
    }
    showPage(hasFile(`${path}index.html`) ? `${path}index.html` : '404.html');
  }
  visit = Math.random();
  history.replaceState({ ...history.state, visit }, '');
  const scroll: unknown = history.state?.scroll;
  if (typeof scroll === 'number') scrollTo(0, scroll);
  else if (!revealAnchor() && isNewPage) scrollTo(0, 0);
}

function onClick(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const href = link?.getAttribute('href');
  if (!link || !href || event.defaultPrevented) return;
  const file = href.slice(hrefTo('').length);
  if (hasFile(file)) {
    event.preventDefault();
    return void download(file, readBytes(file), 'application/octet-stream');
  }
  rememberScroll();
  // A script can make a link from an address that the build wrote for the served site.
  if (href.startsWith(BASE_PATH)) link.href = hrefTo(href.slice(BASE_PATH.length));

  if (/^#(?!\/)/.test(href)) {
    event.preventDefault();
    const here = currentAddress();
    // A change of address reveals its anchor by itself, and a second time would undo a scroll.
    if (here.fragment === href.slice(1)) revealAnchor();
    else location.assign(hrefTo(here.path, { ...here, fragment: href.slice(1) }));
  } else if (link.href === location.href && !revealAnchor()) {
    scrollTo(0, 0);
  }
}

/** Does for the pages in one file what a browser does for pages on a server. */
export function startRouter(): void {
  let resting: ReturnType<typeof setTimeout> | undefined;
  history.scrollRestoration = 'manual';
  addEventListener('scroll', () => {
    clearTimeout(resting);
    resting = setTimeout(rememberScroll, SCROLL_REST_MS);
  });
  addEventListener('click', onClick);
  // This listener is the first, so the page that is leaving never hears the next one's address.
  addEventListener('hashchange', ({ oldURL }) => arrive(addressOf(new URL(oldURL))));
  arrive();
}
