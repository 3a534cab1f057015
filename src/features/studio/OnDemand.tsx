import type { JSX } from 'preact';
import { useLoaded } from '#components/site/use-loaded.ts';
import type { Studio } from './studio.ts';

type View = (props: { studio: Studio }) => JSX.Element | null;

interface Props {
  studio: Studio;
  isWanted(): boolean;
  load(): Promise<{ View: View }>;
  /** Shown until then. */
  otherwise?: JSX.Element;
}

function Loaded({ studio, load, otherwise }: Props): JSX.Element | null {
  const module = useLoaded(load, studio.unreachable);
  return module ? <module.View studio={studio} /> : (otherwise ?? null);
}

/** A part of the studio that is fetched only once it is wanted. */
export function OnDemand(props: Props): JSX.Element | null {
  return props.isWanted() ? <Loaded {...props} /> : (props.otherwise ?? null);
}
