import type { JSX } from 'preact';
import { Icon } from '#components/site/Icon.tsx';
import { draftStrings } from '#content/strings/drafts.ts';
import { labStrings } from '#content/strings/lab.ts';
import { studioStrings } from '#content/strings/studio.ts';
import type { StudioProps } from './studio-props.ts';
import { DialogButton } from './TitleBar.tsx';

export function Toolbar({ display, studio, play }: StudioProps): JSX.Element {
  const { language, keepsPlace, isPainting } = display;
  const strings = { ...labStrings[language], ...studioStrings[language] };
  return (
    <>
      <div class="lab-actions">
        <button
          type="button"
          class="button primary"
          data-action="run"
          title="Ctrl+Enter"
          aria-keyshortcuts="Control+Enter Meta+Enter"
          onClick={play}
        >
          <Icon name="play" />
          {strings.run}
        </button>
        <button
          type="button"
          class="button"
          data-action="step"
          onClick={() => void studio?.stepThrough('frame')}
        >
          {strings.stepThrough}
        </button>
        <label class="studio-keep" title={strings.keepPlaceAbout}>
          <input
            type="checkbox"
            data-action="keep-place"
            checked={keepsPlace.value}
            onChange={(event) => (keepsPlace.value = event.currentTarget.checked)}
          />
          {strings.keepPlace}
        </label>
      </div>
      <div>
        <button
          type="button"
          class="button quiet"
          data-action="paint"
          aria-expanded={isPainting.value}
          onClick={() => (isPainting.value = !isPainting.value)}
        >
          {strings.paint}
        </button>
        <DialogButton
          display={display}
          name="history"
          label={draftStrings[language].history}
          quiet
        />
      </div>
    </>
  );
}
