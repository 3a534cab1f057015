import type { JSX } from 'preact';
import { say } from '#common/words.ts';
import { Prose } from '#components/site/Prose.tsx';
import { useLoaded } from '#components/site/use-loaded.ts';
import type { ProgramLab } from './program-lab.tsx';

function Loading({ lab }: { lab: ProgramLab }): JSX.Element | null {
  const module = useLoaded(() => import('#components/program/Variables.tsx'), lab.unreachable);
  return module ? <module.Variables game={lab.game.stage} language={lab.language} /> : null;
}

/** The variables of the reader's own program. The model answer keeps its own to itself. */
export function StageVariables({ lab }: { lab: ProgramLab }): JSX.Element | null {
  return lab.game.mine.value && !lab.running.value ? <Loading lab={lab} /> : null;
}

export function StageNote({ lab }: { lab: ProgramLab }): JSX.Element | null {
  const { note, language } = lab;
  return note.value ? <Prose text={say(note.value, language)} language={language} /> : null;
}
