import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { slideTools } from '#components/live/slide-tools.ts';
import { slideStrings } from '#content/strings/slides.ts';
import { Controls, Tool } from './Controls.tsx';
import type { Deck } from './deck.ts';

interface Props {
  deck: Deck;
  openPresenter(): boolean;
  fillScreen(): void;
  leave(): void;
}

/** As a modal dialog it pauses the game and guards the code, and hands the focus back afterwards. */
function Blank({ deck }: { deck: Deck }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const blank = deck.blank.value;
  useLayoutEffect(() => (blank ? dialog.current?.showModal() : dialog.current?.close()), [blank]);
  return (
    <dialog
      ref={dialog}
      class="slide-blank"
      aria-label={slideStrings[deck.page.data.language].blanked}
      onClick={() => (deck.blank.value = false)}
      onCancel={() => (deck.blank.value = false)}
    />
  );
}

export function SlideBar({ deck, openPresenter, fillScreen, leave }: Props): JSX.Element {
  const { language } = deck.page.data;
  const strings = slideStrings[language];
  const blocked = useSignal(false);
  const [index, count] = [deck.index.value, deck.slides.value.length];
  const toggleFullScreen = (): void =>
    document.fullscreenElement ? void document.exitFullscreen() : fillScreen();
  return (
    <nav class="slide-bar" aria-label={strings.slides} style={`--done: ${(index + 1) / count}`}>
      <span class="slide-lesson" role="status">
        {blocked.value ? strings.blocked : deck.page.main.querySelector('h1')?.textContent}
      </span>
      {slideTools.value}
      <Controls
        {...{ language, index, count }}
        hiddenAnswers={deck.hiddenAnswers.value}
        blank={deck.blank.value}
        obey={(command) => deck.obey(command)}
      />
      <Tool
        action="presenter"
        icon="notes"
        name={strings.presenter}
        act={() => (blocked.value = !openPresenter())}
      />
      <Tool action="full-screen" icon="expand" name={strings.fullScreen} act={toggleFullScreen} />
      <Tool action="leave-slides" icon="cross" name={strings.leave} act={leave} />
      <Blank deck={deck} />
    </nav>
  );
}
