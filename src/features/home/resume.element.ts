import { hrefTo } from '#browser/address.ts';
import { defineElement } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { pageLanguage, readData } from '#browser/page-data.ts';
import { lastPlace } from '#storage/exercise-work.ts';

/** Turns the home page's one button into "continue", for someone who has been here before. */
defineElement('tgl-resume', (element, signal) => {
  const labels = new Map(readData<[id: string, label: string][]>(element));
  function update(): void {
    const place = lastPlace();
    const label = place && labels.get(place);
    if (!label) return;
    findChild<HTMLAnchorElement>(element, 'a').href = hrefTo(`${pageLanguage()}/${place}/`);
    findChild(element, 'a span').textContent = label;
  }
  update();
  // Going back restores a page without running its scripts again.
  window.addEventListener('pageshow', update, { signal });
});
