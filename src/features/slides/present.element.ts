import { currentAddress } from '#browser/address.ts';
import { defineElement } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';

/** The Present button. The slides' own code is fetched only when someone asks for them. */
defineElement('tgl-present', (element, life) => {
  const button = findChild(element, 'button');
  let isOpen = false;

  async function open(view: 'present' | 'presenter'): Promise<void> {
    if (isOpen) return;
    isOpen = true;
    const views = await import('./views.ts').catch(() => alert(element.dataset.failed));
    if (views && !life.aborted) await views[view](life);
    isOpen = false;
    button.focus({ preventScroll: true });
  }

  button.addEventListener('click', () => void open('present'), { signal: life });
  const query = new URLSearchParams(currentAddress().query);
  if (query.has('presenter')) void open('presenter');
  else if (query.has('present')) void open('present');
});
