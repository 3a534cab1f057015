import { effect } from '@preact/signals';
import { currentAddress, hrefTo } from '#browser/address.ts';
import { onLeave } from '#browser/define-element.ts';
import { COMMANDS, type Command, type Deck } from './deck.ts';
import type { Slide } from './slide.ts';

// The windows talk by postMessage to '*' and know each other by `opener`, as file:// has no origin.
// The presenter window keeps calling, so the two meet again after either is reloaded.

const CALL_EVERY_MS = 1000;
const SILENCE_MS = 4000;

export const PRESENTER_QUERY = 'presenter&editor=light';

/** What the projector's window tells the presenter's. */
export interface Projection {
  path: string;
  slides: Slide[];
  index: number;
  blank: boolean;
  hiddenAnswers: number;
  /** The slide's box and type, in pixels. */
  size: { width: number; height: number; font: number };
}

function projectionOf(deck: Deck): Projection {
  const { main } = deck.page;
  const font = parseFloat(getComputedStyle(main).fontSize);
  return {
    path: currentAddress().path,
    slides: deck.slides.value,
    index: deck.index.value,
    blank: deck.blank.value,
    hiddenAnswers: deck.hiddenAnswers.value,
    size: { width: main.offsetWidth, height: main.offsetHeight, font },
  };
}

/** Keeps the presenter window told. Returns a way to open it, which says whether that was allowed. */
export function hostPresenter(deck: Deck, life: AbortSignal): () => boolean {
  let presenter: Window | null = null;

  function tell(): void {
    const projection = projectionOf(deck);
    presenter?.postMessage({ projection }, '*');
  }

  function onMessage({ source, data }: MessageEvent): void {
    if ((source as Window | null)?.opener !== window) return;
    presenter = source as Window;
    if (COMMANDS.includes(data?.command)) deck.obey(data.command);
    else tell();
  }

  addEventListener('message', onMessage, { signal: life });
  onLeave(life, effect(tell));
  return () => {
    if (!presenter || presenter.closed) {
      const address = hrefTo(currentAddress().path, { query: PRESENTER_QUERY });
      presenter = window.open(address, '', 'popup,width=1000,height=680');
    }
    presenter?.focus();
    return presenter !== null;
  };
}

/** Hears the projector's window, or undefined once it falls silent. Returns a way to command it. */
export function followProjector(
  hear: (projection: Projection | undefined) => void,
  life: AbortSignal,
): (command: Command) => void {
  const projector = window.opener as Window | null;
  const send = (command?: Command): void => projector?.postMessage({ command }, '*');
  let unanswered = 0;

  function onMessage({ source, data }: MessageEvent): void {
    if (!projector || source !== projector || !data?.projection) return;
    unanswered = 0;
    hear(data.projection);
  }

  addEventListener('message', onMessage, { signal: life });
  const calling = setInterval(() => {
    if (++unanswered * CALL_EVERY_MS > SILENCE_MS) hear(undefined);
    send();
  }, CALL_EVERY_MS);
  onLeave(life, () => clearInterval(calling));
  send();
  return send;
}
