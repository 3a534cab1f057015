import { currentAddress, hrefTo } from '#browser/address.ts';
import { defineElement } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { watchEntryLinks } from '#components/reference/look-up.ts';
import { writeSetting } from '#storage/settings.ts';

/** The part of a lesson, or the entry, that is being read, unless the reader is still at the top. */
function placeOnPage(): string | undefined {
  if (scrollY < 100) return undefined;
  const parts = [...document.querySelectorAll('.part[id], .entry, .lab-code')];
  const reading = parts.filter(
    (section) => section.getBoundingClientRect().bottom > innerHeight / 4,
  );
  return (reading.find((section) => section.matches('.part, .entry')) ?? reading[0])?.id;
}

defineElement('tgl-header', (element, signal) => {
  function switchTheme(): void {
    const root = document.documentElement.dataset;
    root.theme = root.theme === 'dark' ? 'light' : 'dark';
    writeSetting('theme', root.theme);
  }

  const link = findChild<HTMLAnchorElement>(element, '[data-action="language"]');
  function switchLanguage(): void {
    const { language = '', path = '' } = link.dataset;
    const { query, fragment } = currentAddress();
    writeSetting('language', language);
    // A fragment with '=' carries something, such as shared code. A plain one is only a place.
    link.href = hrefTo(path, {
      query,
      fragment: fragment.includes('=') ? fragment : placeOnPage(),
    });
  }

  findChild(element, '[data-action="theme"]').addEventListener('click', switchTheme, { signal });
  link.addEventListener('click', switchLanguage, { signal });
  watchEntryLinks(signal);
});
