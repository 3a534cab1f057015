import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import { pageLanguage } from '#browser/page-data.ts';
import { labAtRest } from './lab-at-rest.ts';
import { LiveFigure } from './LiveFigure.tsx';
import { loadFigure } from './registry.ts';

/** Brings the still picture of Figure.astro to life. */
export async function mountFigure(
  element: HTMLElement,
  inSight: ReadonlySignal<boolean>,
  life: AbortSignal,
): Promise<void> {
  const { folder = '', name = '' } = element.dataset;
  const figure = await loadFigure(folder, name);
  await labAtRest();
  if (life.aborted) return;
  const View = (): JSX.Element => (
    <LiveFigure figure={figure} language={pageLanguage()} inSight={inSight.value} />
  );
  mountView(<View />, findChild(element, 'figure'), life);
  element.dataset.live = '';
}
