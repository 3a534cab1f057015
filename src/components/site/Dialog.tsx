import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Language } from '#common/words.ts';
import { draftStrings } from '#content/strings/drafts.ts';
import { Icon } from './Icon.tsx';

interface Props {
  title: string;
  language: Language;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, language, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="dialog card"
      aria-label={title}
      onClose={onClose}
      // The page's shortcuts must not act behind it.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <form method="dialog" class="dialog-head">
        <h2>{title}</h2>
        <button class="button quiet" aria-label={draftStrings[language].close}>
          <Icon name="cross" />
        </button>
      </form>
      {children}
    </dialog>
  );
}
