import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLoaded } from '#components/site/use-loaded.ts';
import { labStrings } from '#content/strings/lab.ts';
import type { Result } from '../lab-display.ts';
import type { Lab } from '../lab.ts';

/** Each edit copies the code on the page's own thread, so far longer code would make it stutter. */
const LONGEST_SEARCHED = 6000;

export interface WhereProps {
  lab: Lab;
  result: Result;
}

/** A proven mistake or a likely bug names a cause. An error or a clue may only be its effect. */
function needsSearch({ status, verdict, problem, source }: Result): boolean {
  if (status !== 'failed' || !verdict || source.length > LONGEST_SEARCHED) return false;
  const { proven, fault, clues } = verdict.report;
  return !proven && (!problem || fault !== undefined || clues.length > 0);
}

function Search(props: WhereProps): JSX.Element | null {
  const failed = useSignal(false);
  const module = useLoaded(() => import('./Where.tsx'), failed);
  if (module) return <module.Where {...props} />;
  const { unreachable } = labStrings[props.lab.language];
  return failed.value ? <p class="notice">{unreachable}</p> : null;
}

/** The offer to search for a cause. What it finds stays while the reader makes the change. */
export function ShowWhere({ lab, result }: WhereProps): JSX.Element | null {
  const [isAsked, setAsked] = useState(false);
  if (isAsked) return <Search lab={lab} result={result} />;
  if (lab.exercise.program || result.source !== lab.code.value || !needsSearch(result)) return null;
  return (
    <p class="verdict-onwards">
      <button type="button" class="button" data-action="where" onClick={() => setAsked(true)}>
        {labStrings[lab.language].showWhere}
      </button>
    </p>
  );
}
