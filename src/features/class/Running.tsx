import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Language } from '#common/words.ts';
import type { ExerciseOutline } from '#components/classroom/outline.ts';
import { useLoaded } from '#components/site/use-loaded.ts';
import { labStrings } from '#content/strings/lab.ts';

export interface RunningProps {
  code: string;
  /** Missing for a studio game. */
  exercise?: ExerciseOutline;
  language: Language;
}

/** A pupil's code at work, in the sandbox. What that takes is fetched when it is first wanted. */
export function Running(props: RunningProps): JSX.Element | null {
  const failed = useSignal(false);
  const module = useLoaded(() => import('./running/AtWork.tsx'), failed);
  if (failed.value) return <p class="notice">{labStrings[props.language].unreachable}</p>;
  return module ? <module.AtWork key={props.code} {...props} /> : null;
}
