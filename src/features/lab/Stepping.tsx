import type { JSX } from 'preact';
import { useLoaded } from '#components/site/use-loaded.ts';
import type { Lab } from './lab.ts';

function LoadedStepper({ lab }: { lab: Lab }): JSX.Element | null {
  const module = useLoaded(() => import('#components/code/stepper/Stepper.tsx'), lab.unreachable);
  const stepping = lab.stepping.value;
  if (!module || !stepping) return null;
  const showLine = (line: number | undefined): void =>
    lab.editor.markLine('step', stepping.source === lab.editor.getCode() ? line : undefined);
  return (
    <module.Stepper
      key={stepping}
      {...stepping}
      language={lab.language}
      onLine={showLine}
      onClose={() => (lab.stepping.value = undefined)}
    />
  );
}

/** The stepper is fetched only when someone asks to step. */
export function Stepping({ lab }: { lab: Lab }): JSX.Element | null {
  return lab.stepping.value ? <LoadedStepper lab={lab} /> : null;
}
