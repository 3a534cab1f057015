import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLoaded } from '#components/site/use-loaded.ts';
import type { Lab } from './lab.ts';

/** The help beyond the hints. */
export type Rung = 'puzzle' | 'solution';

export interface LadderProps {
  lab: Lab;
  rung: Signal<{ name: Rung }>;
}

/** That help is fetched only when someone asks for it. */
export function Ladder(props: LadderProps): JSX.Element | null {
  const module = useLoaded(() => import('./help/Rungs.tsx'), props.lab.unreachable);
  return module ? <module.Rungs {...props} /> : null;
}
