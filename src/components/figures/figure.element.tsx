import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { defineElement } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import { pageLanguage } from '#browser/page-data.ts';
import { watchSight } from '#browser/watch-sight.ts';
import { labAtRest } from './lab-at-rest.ts';
import { LiveFigure } from './LiveFigure.tsx';
import { loadFigure } from './registry.ts';

defineElement('tgl-figure', (element, life) => {
  const inSight = signal(false);
  watchSight(element, (seen) => (inSight.value = seen), life);

  const { folder = '', name = '' } = element.dataset;
  void labAtRest().then(async () => {
    const figure = await loadFigure(folder, name);
    await labAtRest();
    if (life.aborted) return;
    const View = (): JSX.Element => (
      <LiveFigure figure={figure} language={pageLanguage()} inSight={inSight.value} />
    );
    mountView(<View />, findChild(element, 'figure'), life);
    element.dataset.live = '';
  });
});
