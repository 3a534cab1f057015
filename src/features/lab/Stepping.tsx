import type { JSX } from 'preact';
import { useLoaded } from '#components/site/use-loaded.ts';
import type { Lab } from './lab.ts';

function Loading({ lab }: { lab: Lab }): JSX.Element | null {
  const module = useLoaded(() => import('./LabStepper.tsx'), lab.unreachable);
  return module ? <module.LabStepper lab={lab} /> : null;
}

/** The stepper is fetched only when someone asks to step. */
export function Stepping({ lab }: { lab: Lab }): JSX.Element | null {
  return lab.stepping.value ? <Loading lab={lab} /> : null;
}
