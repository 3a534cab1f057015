import type { JSX } from 'preact';
import { Icon } from '#components/site/Icon.tsx';
import { labStrings } from '#content/strings/lab.ts';
import type { LabProps } from './lab-props.ts';

export function Toolbar({ display, lab, panel }: LabProps): JSX.Element {
  const strings = labStrings[display.language];

  async function run(button: HTMLElement): Promise<void> {
    const checked = await lab?.run();
    // Someone who has gone back to typing keeps the keys.
    const stillHere = document.activeElement === button || document.activeElement === document.body;
    if (checked && checked.status !== 'error' && stillHere) panel?.takeKeys();
  }

  return (
    <>
      <button
        type="button"
        class="button primary"
        data-action="run"
        title="Ctrl+Enter"
        aria-keyshortcuts="Control+Enter Meta+Enter"
        onClick={(event) => void run(event.currentTarget)}
      >
        <Icon name="play" />
        {strings.run}
      </button>
      <button
        type="button"
        class="button"
        data-action="step"
        onClick={() => void lab?.stepThrough('check')}
      >
        {strings.stepThrough}
      </button>
      <button
        type="button"
        class="button quiet"
        data-action="reset"
        onClick={() => lab?.toggleReset()}
      >
        {display.beforeReset.value === undefined ? strings.reset : strings.undoReset}
      </button>
    </>
  );
}
