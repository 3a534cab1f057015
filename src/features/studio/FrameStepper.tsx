import type { JSX } from 'preact';
import { Stepper } from '#components/code/stepper/Stepper.tsx';
import { studioStrings } from '#content/strings/studio.ts';
import type { Studio } from './studio.ts';

/** The stepper, on one frame, joined to the editor. */
export function View({ studio }: { studio: Studio }): JSX.Element | null {
  const frame = studio.stepping.value;
  if (typeof frame !== 'object') return null;
  const { trace, source, at } = frame;
  const strings = studioStrings[studio.language];
  return (
    <Stepper
      key={frame}
      trace={trace}
      source={source}
      language={studio.language}
      note={strings.frameSteps(at)}
      whenEmpty={strings.nothingRan}
      onLine={(line) => studio.markLine('step', line, source)}
      onClose={() => (studio.stepping.value = undefined)}
    />
  );
}
