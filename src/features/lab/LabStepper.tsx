import type { JSX } from 'preact';
import { Stepper } from '#components/code/stepper/Stepper.tsx';
import { helpStrings } from '#content/strings/help.ts';
import { studioStrings } from '#content/strings/studio.ts';
import type { Lab } from './lab.ts';

/** The stepper, joined to the editor. It says so if the call is not the one that a reader expects. */
export function LabStepper({ lab }: { lab: Lab }): JSX.Element | null {
  const { language } = lab;
  const call = lab.stepping.value;
  if (!call) return null;
  const { trace, source, swap, at } = call;
  const strings = helpStrings[language];
  const isInEditor = source === lab.code.value;
  const swapNote = swap && strings.otherCheck(swap.wanted[language], swap.taken[language]);
  const frameNote = at ? studioStrings[language].frameSteps(at) : undefined;
  return (
    <Stepper
      key={call}
      trace={trace}
      source={source}
      language={language}
      note={isInEditor ? (swapNote ?? frameNote) : strings.earlierCall}
      whenEmpty={at === undefined ? undefined : studioStrings[language].nothingRan}
      onLine={(line) => lab.editor.markLine('step', isInEditor ? line : undefined)}
      onClose={() => (lab.stepping.value = undefined)}
    />
  );
}
