import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLoaded } from '#components/site/use-loaded.ts';
import { labStrings } from '#content/strings/lab.ts';
import type { Lab } from './lab.ts';

/** The help beyond the hints. */
export type Rung = 'puzzle' | 'solution';

interface Props {
  lab: Lab;
  rung: Signal<{ name: Rung }>;
  /** Called before the line puzzle is checked. */
  onCheck(): void;
}

function Puzzle({ lab, onCheck }: Omit<Props, 'rung'>): JSX.Element | null {
  const module = useLoaded(() => import('./help/LinePuzzle.tsx'), lab.unreachable);
  async function check(code: string): Promise<boolean> {
    onCheck();
    return (await lab.run(code))?.status === 'passed';
  }
  const { solution } = lab.exercise;
  return module ? (
    <module.LinePuzzle solution={solution} language={lab.language} onCheck={check} />
  ) : null;
}

function Answer({ lab }: { lab: Lab }): JSX.Element | null {
  const module = useLoaded(() => import('./help/Solution.tsx'), lab.unreachable);
  const { solution } = lab.exercise;
  const attempt = lab.code.value;
  return module ? (
    <module.Solution solution={solution} attempt={attempt} language={lab.language} />
  ) : null;
}

export function Ladder({ lab, rung, onCheck }: Props): JSX.Element {
  const strings = labStrings[lab.language];
  const heading = useRef<HTMLHeadingElement>(null);
  const opened = rung.value;
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: 'start' });
  }, [opened]);
  return (
    <div class="ladder-rung">
      <h3 ref={heading} tabIndex={-1}>
        {opened.name === 'puzzle' ? strings.linePuzzle : strings.solution}
      </h3>
      {opened.name === 'puzzle' ? <Puzzle lab={lab} onCheck={onCheck} /> : <Answer lab={lab} />}
    </div>
  );
}
