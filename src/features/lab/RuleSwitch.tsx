import type { JSX } from 'preact';
import { labStrings } from '#content/strings/lab.ts';
import type { LabProps } from './lab-props.ts';

/** Shows whose function is running the game, and compares the two. */
export function RuleSwitch({ display, lab, game }: LabProps): JSX.Element {
  const strings = labStrings[display.data.language];
  const option = (mine: boolean, name: string): JSX.Element => (
    <button
      type="button"
      data-action={mine ? 'use-yours' : 'use-finished'}
      aria-pressed={display.mine.value === mine}
      disabled={mine && display.loaded.value === 'nothing'}
      onClick={() => void lab?.chooseRule(mine).then(game?.takeKeys)}
    >
      {name}
    </button>
  );
  return (
    <>
      <code translate={false}>{display.data.task.name}</code>
      <div class="segments" role="group" aria-label={strings.inCharge}>
        {option(false, strings.finished)}
        {option(true, display.loaded.value === 'buggy' ? strings.buggy : strings.yours)}
      </div>
    </>
  );
}
