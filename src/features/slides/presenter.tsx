import { signal } from '@preact/signals';
import { currentAddress, goTo } from '#browser/address.ts';
import { createElement } from '#browser/create-element.ts';
import { onLeave } from '#browser/define-element.ts';
import { mountView } from '#browser/mount-view.ts';
import { slideStrings } from '#content/strings/slides.ts';
import { isStartKey, watchKeys } from './keys.ts';
import { LessonPage } from './lesson-page.ts';
import { followProjector, PRESENTER_QUERY, type Projection } from './presenter-link.ts';
import { PresenterView } from './PresenterView.tsx';

/** Turns this copy of the lesson into the presenter window, for as long as the page lasts. */
export function presenter(life: AbortSignal): Promise<void> {
  const page = new LessonPage(life);
  const projection = signal<Projection | undefined>(undefined);
  document.documentElement.dataset.presenter = '';
  document.title = `${slideStrings[page.data.language].presenter} · ${document.title}`;
  page.main.inert = true;

  function hear(heard: Projection | undefined): void {
    if (heard && heard.path !== currentAddress().path) {
      goTo({ path: heard.path, query: PRESENTER_QUERY });
    } else if (JSON.stringify(heard) !== JSON.stringify(projection.value)) {
      projection.value = heard;
    }
  }

  const obey = followProjector(hear, life);
  const host = document.body.appendChild(createElement('div', 'slide-only'));
  mountView(<PresenterView {...{ page, projection, obey }} />, host, life);
  watchKeys(obey, isStartKey, life);
  const placePreview = (): void => void (projection.value &&= { ...projection.value });
  addEventListener('resize', placePreview, { signal: life });
  return new Promise((resolve) => onLeave(life, resolve));
}
