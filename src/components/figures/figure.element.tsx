import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { defineElement } from '#components/site/define-element.ts';
import { mountView } from '#components/site/mount-view.ts';
import { pageLanguage, part } from '#components/site/page-data.ts';
import { watchSight } from '#components/site/watch-sight.ts';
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
    mountView(<View />, part(element, 'figure'), life);
    element.dataset.live = '';
  });
});
