import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { labStrings } from '#content/strings/lab.ts';
import { readRecord } from '#storage/exercise-record.ts';
import { onProgressChange } from '#storage/exercise-work.ts';
import type { Lab } from './lab.ts';

/**
 * For a task that adds to an earlier one: whether to go on from the reader's answer or from ours.
 * It is theirs unless they choose. The choice goes once they type, and Reset brings it back.
 */
export function StartFrom({ lab }: { lab: Lab }): JSX.Element | null {
  const { exercise, language, code } = lab;
  const strings = labStrings[language];
  const earlier = exercise.continues;
  const own = earlier === undefined ? undefined : readRecord(earlier).passedCode;
  const [, redraw] = useState({});
  useLayoutEffect(() => onProgressChange(() => redraw({})), []);
  useLayoutEffect(() => {
    const isFresh = !lab.isShared.value && readRecord(exercise.id).draft === undefined;
    if (own !== undefined && isFresh) lab.show(own);
  }, [own]);

  const isOpen = code.value === own || code.value === exercise.starter;
  if (own === undefined || own === exercise.starter || !isOpen || lab.isShared.value) return null;
  const option = (action: string, name: string, text: string): JSX.Element => (
    <button
      type="button"
      data-action={action}
      aria-pressed={code.value === text}
      onClick={() => lab.replace(text)}
    >
      {name}
    </button>
  );
  return (
    <>
      <span id="start-from">{strings.startFrom}</span>
      <div class="segments" role="group" aria-labelledby="start-from">
        {option('from-own', strings.ownCode, own)}
        {option(
          'from-ours',
          exercise.program ? strings.solution : strings.starter,
          exercise.starter,
        )}
      </div>
    </>
  );
}
