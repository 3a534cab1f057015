import type { JSX } from 'preact';
import { say } from '#common/words.ts';
import { Icon } from '#components/site/Icon.tsx';
import { StorageNotice } from '#components/site/StorageNotice.tsx';
import { draftStrings } from '#content/strings/drafts.ts';
import type { Studio } from './studio.ts';

/** What the reader needs to know about how their game is kept. */
export function Notes({ studio }: { studio: Studio }): JSX.Element {
  const { language, shelf } = studio;
  return (
    <>
      <StorageNotice language={language} />
      {shelf.note.value && (
        <p class="notice notice-bar" role="alert">
          <span>{say(shelf.note.value, language)}</span>
          <button
            type="button"
            class="button quiet"
            aria-label={draftStrings[language].close}
            onClick={() => (shelf.note.value = undefined)}
          >
            <Icon name="cross" />
          </button>
        </p>
      )}
    </>
  );
}
