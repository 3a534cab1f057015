import { amendAddress, currentAddress, queryWith } from '#browser/address.ts';
import { createElement } from '#browser/create-element.ts';
import { onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import { isRunKey } from '#components/editor/shared-keys.ts';
import { exercisePart, readPartId } from '#components/lesson/part-ids.ts';
import { Deck } from './deck.ts';
import { isStartKey, watchKeys } from './keys.ts';
import { LessonPage } from './lesson-page.ts';
import { hostPresenter } from './presenter-link.ts';
import { SlideBar } from './SlideBar.tsx';

const root = document.documentElement;

function fillScreen(): void {
  // Where it is refused, the slides fit the window all the same.
  if (document.fullscreenEnabled) root.requestFullscreen().catch(() => undefined);
}

/** As a click does, it takes the keys from the editor, where a clicker's blank button would type. */
function pressRun(lab: HTMLElement, { repeat }: KeyboardEvent): void {
  const run = findChild(lab, '[data-action="run"]');
  if (repeat || run.offsetParent === null) return;
  run.focus();
  run.click();
}

/** An open listing has a Run of its own. */
function isInExample({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.closest('.example') !== null;
}

function bindKeys(deck: Deck, life: AbortSignal): void {
  // Esc is left alone: it ends full screen or frees the game's keys, and never ends the slides.
  function other(event: KeyboardEvent): boolean {
    if (isStartKey(event)) fillScreen();
    else if (isRunKey(event) && !isInExample(event)) pressRun(deck.page.lab, event);
    else return false;
    return true;
  }
  watchKeys((command) => deck.obey(command), other, life);
  // A waiting game starts on any key that the page leaves alone, which a slide must not do.
  const keepFromGame = (event: KeyboardEvent): void => {
    if (event.target === document.body) event.stopPropagation();
  };
  addEventListener('keydown', keepFromGame, { capture: true, signal: life });
}

/** Shows the lesson as slides, until the teacher leaves them or the page goes. */
export function present(pageLife: AbortSignal): Promise<void> {
  const showing = new AbortController();
  const life = showing.signal;
  pageLife.addEventListener('abort', () => showing.abort(), { signal: life });

  const page = new LessonPage(life);
  const deck = new Deck(page, life);
  const followAddress = (): void => deck.goToPlace(currentAddress().fragment);
  root.dataset.slides = '';
  page.main.tabIndex = -1;
  amendAddress({ query: queryWith('present', '') });
  deck.layOut();
  followAddress();

  function leave(): void {
    const { part } = deck.slide;
    const { kind, slug } = readPartId(part);
    const place = { answer: exercisePart('lab', slug), code: 'code' }[kind] ?? part;
    showing.abort();
    amendAddress({ query: queryWith('present', undefined), fragment: '' });
    if (document.fullscreenElement) void document.exitFullscreen();
    const reached = document.getElementById(place);
    if (reached) reached.scrollIntoView();
    else scrollTo(0, 0);
  }

  const bar = document.body.appendChild(createElement('div', 'slide-only'));
  const openPresenter = hostPresenter(deck, life);
  mountView(<SlideBar {...{ deck, openPresenter, fillScreen, leave }} />, bar, life);
  bindKeys(deck, life);
  addEventListener('resize', () => deck.layOut(), { signal: life });
  addEventListener('hashchange', followAddress, { signal: life });

  return new Promise((resolve) =>
    onLeave(life, () => {
      bar.remove();
      page.main.removeAttribute('tabindex');
      delete root.dataset.slides;
      delete root.dataset.slide;
      resolve();
    }),
  );
}
