import { signal } from '@preact/signals';
import { defineElement } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { pageLanguage } from '#browser/page-data.ts';
import { watchSight } from '#browser/watch-sight.ts';
import { labStrings } from '#content/strings/lab.ts';
import { labAtRest } from './lab-at-rest.ts';

/** Figures leave the line to the first Run for this long, unless the reader comes to one sooner. */
const HEAD_START_MS = 3000;

defineElement('tgl-figure', (element, life) => {
  const inSight = signal(false);
  watchSight(element, (seen) => (inSight.value = seen), life);
  const isWanted = new Promise((wake) => {
    setTimeout(wake, HEAD_START_MS);
    addEventListener('scroll', wake, { once: true, signal: life });
    for (const sign of ['pointerover', 'focusin'])
      element.closest('section')?.addEventListener(sign, wake, { once: true, signal: life });
  });
  async function start(): Promise<void> {
    await isWanted.then(labAtRest);
    const { mountFigure } = await import('./mount-figure.tsx');
    await mountFigure(element, inSight, life);
  }
  // The still picture is worth reading, so nothing is said until the reader tries it.
  function sayWhyStill(): void {
    findChild(element, 'figcaption').textContent = labStrings[pageLanguage()].unreachable;
  }
  start().catch(() => element.addEventListener('click', sayWhyStill, { signal: life }));
});
