import { defineElement } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { pageLanguage } from '#browser/page-data.ts';
import { labStrings } from '#content/strings/lab.ts';

/** A listing. All that it needs to run is fetched when its button is pressed. */
defineElement('tgl-example', (element, life) => {
  const button = findChild(element, '[data-action="open-example"]');
  async function open(): Promise<void> {
    try {
      await (await import('./mount-example.tsx')).mountExample(element, life);
    } catch {
      button.textContent = labStrings[pageLanguage()].unreachable;
    }
  }
  button.addEventListener('click', open, { signal: life });
});
