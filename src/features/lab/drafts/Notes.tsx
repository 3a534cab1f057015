import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { say } from '#common/words.ts';
import { Icon } from '#components/site/Icon.tsx';
import { StorageNotice } from '#components/site/StorageNotice.tsx';
import { keepingStrings } from '#content/strings/drafts.ts';
import type { Keeping, Visit } from './drafts.ts';

function CloseButton({ keeping, close }: { keeping: Keeping; close(): void }): JSX.Element {
  const { data, editor } = keeping.lab;
  const closeAndReturn = (): void => {
    close();
    editor.focus();
  };
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={keepingStrings[data.language].close}
      onClick={closeAndReturn}
    >
      <Icon name="cross" />
    </button>
  );
}

function VisitBar({ keeping, visit }: { keeping: Keeping; visit: Visit }): JSX.Element {
  const strings = keepingStrings[keeping.lab.data.language];
  const theirs = visit.from ? strings.answerOf(visit.from) : strings.sharedCode;
  return (
    <div class="notice keeping-note visit" data-visit>
      <div class="segments" role="group" aria-label={strings.whichCode}>
        {[true, false].map((showing) => (
          <button
            type="button"
            aria-pressed={visit.showing === showing}
            onClick={() => keeping.showVisit(showing)}
          >
            {showing ? theirs : strings.myDraft}
          </button>
        ))}
      </div>
      {visit.showing && (
        <button type="button" class="button" onClick={() => keeping.adoptVisit()}>
          {strings.adopt}
        </button>
      )}
      <CloseButton keeping={keeping} close={() => keeping.endVisit()} />
      {visit.showing && <small>{visit.edited ? strings.visitEdited : strings.visiting}</small>}
    </div>
  );
}

/** What the reader needs to know about the code in the editor. */
export function Notes({ keeping }: { keeping: Keeping }): JSX.Element {
  const { language } = keeping.lab.data;
  const { note, visit } = keeping;
  const notes = useRef<HTMLDivElement>(null);
  // On a phone the lab is far below the top of the page, where a link opens.
  useEffect(() => {
    if (keeping.linksOpened.value > 0) notes.current?.scrollIntoView({ block: 'nearest' });
  }, [keeping.linksOpened.value]);
  return (
    <div ref={notes}>
      <StorageNotice language={language} />
      {note.value && (
        <p class="notice keeping-note" role="alert">
          <span>{say(note.value, language)}</span>
          <CloseButton keeping={keeping} close={() => (note.value = undefined)} />
        </p>
      )}
      {visit.value && <VisitBar keeping={keeping} visit={visit.value} />}
    </div>
  );
}
