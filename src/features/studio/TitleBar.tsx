import type { JSX } from 'preact';
import { amendAddress, queryWith } from '#browser/address.ts';
import { Icon } from '#components/site/Icon.tsx';
import { draftStrings } from '#content/strings/drafts.ts';
import { studioStrings } from '#content/strings/studio.ts';
import { NameField } from './NameField.tsx';
import type { StudioDisplay } from './studio-display.ts';
import type { StudioProps } from './studio-props.ts';
import type { Studio } from './studio.ts';

interface DialogButtonProps {
  display: StudioDisplay;
  name: NonNullable<StudioDisplay['dialog']['value']>;
  label: string;
  quiet?: boolean;
}

export function DialogButton({ display, name, label, quiet }: DialogButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={quiet ? 'button quiet' : 'button'}
      data-action={name}
      aria-haspopup="dialog"
      onClick={() => (display.dialog.value = name)}
    >
      {label}
    </button>
  );
}

function SharedBar({ studio }: { studio: Studio }): JSX.Element {
  const { shelf, showsSharedCode, language } = studio;
  const strings = studioStrings[language];
  return (
    <>
      <h2>{shelf.title}</h2>
      <button
        type="button"
        class="button"
        data-action="see-code"
        aria-expanded={showsSharedCode.value}
        onClick={() => (showsSharedCode.value = !showsSharedCode.value)}
      >
        {strings.seeCode}
      </button>
      <button type="button" class="button" data-action="copy" onClick={() => shelf.keep()}>
        {strings.makeCopy}
      </button>
      <button type="button" class="button quiet" data-action="leave" onClick={() => shelf.open()}>
        {strings.toMyGames}
      </button>
      <small>{strings.sharedAbout}</small>
    </>
  );
}

/** The game's name, and what can be done with the game as a whole. */
export function TitleBar({ display, studio }: StudioProps): JSX.Element {
  const { language, isLarge } = display;
  const strings = studioStrings[language];
  if (studio?.shelf.isShared.value) return <SharedBar studio={studio} />;

  function toggleLarge(): void {
    isLarge.value = !isLarge.value;
    amendAddress({ query: queryWith('present', isLarge.value ? '' : undefined) });
  }

  return (
    <>
      <NameField
        label={strings.gameName}
        name={studio?.shelf.title.value ?? strings.firstTitle}
        onRename={(typed) => studio?.shelf.rename(studio.shelf.id.value, typed)}
      />
      <DialogButton display={display} name="games" label={strings.myGames} />
      <DialogButton display={display} name="share" label={draftStrings[language].share} />
      <DialogButton display={display} name="take-away" label={strings.takeAway} />
      <button
        type="button"
        class="button quiet"
        data-action="large"
        aria-pressed={isLarge.value}
        onClick={toggleLarge}
      >
        <Icon name="slides" />
        {strings.large}
      </button>
    </>
  );
}
