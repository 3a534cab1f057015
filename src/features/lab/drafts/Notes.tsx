import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { say } from '#common/words.ts';
import { Icon } from '#components/site/Icon.tsx';
import { StorageNotice } from '#components/site/StorageNotice.tsx';
import { draftStrings } from '#content/strings/drafts.ts';
import type { Drafts, Visit } from './drafts.ts';

function CloseButton({ drafts, close }: { drafts: Drafts; close(): void }): JSX.Element {
  const { language, editor } = drafts.lab;
  const closeAndReturn = (): void => {
    close();
    editor.focus();
  };
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={draftStrings[language].close}
      onClick={closeAndReturn}
    >
      <Icon name="cross" />
    </button>
  );
}

function VisitBar({ drafts, visit }: { drafts: Drafts; visit: Visit }): JSX.Element {
  const strings = draftStrings[drafts.lab.language];
  const theirs = visit.from ? strings.answerOf(visit.from) : strings.sharedCode;
  return (
    <div class="notice notice-bar visit" data-visit>
      <div class="segments" role="group" aria-label={strings.whichCode}>
        {[true, false].map((showing) => (
          <button
            type="button"
            aria-pressed={visit.showing === showing}
            onClick={() => drafts.showVisit(showing)}
          >
            {showing ? theirs : strings.myDraft}
          </button>
        ))}
      </div>
      {visit.showing && (
        <button type="button" class="button" onClick={() => drafts.adoptVisit()}>
          {strings.adopt}
        </button>
      )}
      <CloseButton drafts={drafts} close={() => drafts.endVisit()} />
      {visit.showing && <small>{visit.edited ? strings.visitEdited : strings.visiting}</small>}
    </div>
  );
}

/** What the reader needs to know about the code in the editor. */
export function Notes({ drafts }: { drafts: Drafts }): JSX.Element {
  const { language } = drafts.lab;
  const { note, visit } = drafts;
  const notes = useRef<HTMLDivElement>(null);
  // On a phone the lab is far below the top of the page, where a link opens.
  useEffect(() => {
    if (drafts.linksOpened.value > 0) notes.current?.scrollIntoView({ block: 'nearest' });
  }, [drafts.linksOpened.value]);
  return (
    <div ref={notes}>
      <StorageNotice language={language} />
      {note.value && (
        <p class="notice notice-bar" role="alert">
          <span>{say(note.value, language)}</span>
          <CloseButton drafts={drafts} close={() => (note.value = undefined)} />
        </p>
      )}
      {visit.value && <VisitBar drafts={drafts} visit={visit.value} />}
    </div>
  );
}
