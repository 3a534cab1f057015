import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLoaded } from '#components/site/use-loaded.ts';
import { labStrings } from '#content/strings/lab.ts';
import type { Lab } from './lab.ts';

/** The help beyond the hints. */
export type Rung = 'puzzle' | 'solution';

function Puzzle({ lab }: { lab: Lab }): JSX.Element | null {
  const module = useLoaded(() => import('./help/LinePuzzle.tsx'), lab.unreachable);
  const check = async (code: string): Promise<boolean> =>
    (await lab.run(code))?.status === 'passed';
  const { solution, language } = lab.data;
  return module ? (
    <module.LinePuzzle solution={solution} language={language} onCheck={check} />
  ) : null;
}

function Answer({ lab }: { lab: Lab }): JSX.Element | null {
  const module = useLoaded(() => import('./help/Solution.tsx'), lab.unreachable);
  const { solution, language } = lab.data;
  const attempt = lab.code.value;
  return module ? (
    <module.Solution solution={solution} attempt={attempt} language={language} />
  ) : null;
}

export function Ladder({
  lab,
  rung,
}: {
  lab: Lab;
  rung: Signal<{ name: Rung } | undefined>;
}): JSX.Element | null {
  const strings = labStrings[lab.data.language];
  const heading = useRef<HTMLHeadingElement>(null);
  const opened = rung.value;
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: 'start' });
  }, [opened]);
  if (!opened) return null;
  return (
    <div class="ladder-rung">
      <h3 ref={heading} tabIndex={-1}>
        {opened.name === 'puzzle' ? strings.linePuzzle : strings.solution}
      </h3>
      {opened.name === 'puzzle' ? <Puzzle lab={lab} /> : <Answer lab={lab} />}
    </div>
  );
}
