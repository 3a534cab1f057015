import type { JSX } from 'preact';
import { labStrings } from '#content/strings/lab.ts';
import type { LabProps } from './lab-props.ts';

/** Shows whose function is running the game, and compares the two. */
export function RuleSwitch({ display, lab, panel }: LabProps): JSX.Element {
  const strings = labStrings[display.language];
  const [code] = display.game?.loaded.value ?? [];
  const isBuggy = !!code && code.program === display.exercise.game?.buggy;
  const option = (mine: boolean, name: string): JSX.Element => (
    <button
      type="button"
      data-action={mine ? 'use-yours' : 'use-finished'}
      aria-pressed={display.game?.mine.value === mine}
      disabled={mine && !code}
      onClick={() => void lab?.game?.choose(mine).then(panel?.takeKeys)}
    >
      {name}
    </button>
  );
  return (
    <>
      <code translate={false}>{display.exercise.task.name}</code>
      <div class="segments" role="group" aria-label={strings.inCharge}>
        {option(false, strings.finished)}
        {option(true, isBuggy ? strings.buggy : strings.yours)}
      </div>
    </>
  );
}
