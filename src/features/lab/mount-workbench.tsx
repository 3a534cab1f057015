import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import { Console } from '#components/code/Console.tsx';
import { refitPanel, type MountedGame } from '#components/game/mount-game.tsx';
import { NOTHING_PRINTED } from '#runner/protocol/printed.ts';
import { DraftButtons } from './drafts/DraftButtons.tsx';
import { Notes } from './drafts/Notes.tsx';
import { ExerciseTabs } from './ExerciseTabs.tsx';
import type { Lab } from './lab.ts';
import { RuleSwitch } from './RuleSwitch.tsx';
import { StartFrom } from './StartFrom.tsx';
import { Stepping } from './Stepping.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Verdict } from './Verdict.tsx';
import type { Workbench } from './workbench.ts';

function LabConsole({ lab }: { lab: Lab }): JSX.Element {
  const checked = lab.result.value?.report?.printed;
  const played = lab.game?.printed.value ?? NOTHING_PRINTED;
  return <Console checked={checked} played={played} language={lab.language} />;
}

/** Calls `mount` for each value in turn, with a signal that aborts when that value gives way. */
function mountEach<Value>(
  source: ReadonlySignal<Value>,
  life: AbortSignal,
  mount: (value: Value, turn: AbortSignal) => void,
): void {
  let turn: AbortController | undefined;
  const stop = source.subscribe((value) => {
    turn?.abort();
    turn = new AbortController();
    mount(value, turn.signal);
  });
  onLeave(life, () => {
    stop();
    turn?.abort();
  });
}

/** Brings the markup of Workbench.astro to life, again for each exercise that is opened. */
export function mountWorkbench(
  element: HTMLElement,
  workbench: Workbench,
  life: AbortSignal,
): void {
  const { language } = workbench.lesson;
  const child = (selector: string): HTMLElement => findChild(element, selector);
  let mounted: MountedGame | undefined;
  const panel: MountedGame = {
    focus: () => mounted?.focus(),
    takeKeys: () => mounted?.takeKeys(),
    reveal: () => mounted?.reveal(),
  };

  mountEach(workbench.playing, life, (lab, turn) => {
    if (!lab.game || !lab.exercise.game) return;
    refitPanel(child('.game'), lab.exercise.game, language);
    mounted = lab.mountGame(element, turn);
    mountView(<RuleSwitch display={lab} lab={lab} panel={panel} />, child('.lab-switch'), turn);
  });

  mountEach(workbench.current, life, ({ lab, drafts }, turn) => {
    const props = { display: lab, lab, panel: lab.game && panel };
    mountView(<Toolbar {...props} />, child('.lab-actions'), turn);
    mountView(<LabConsole lab={lab} />, child('.lab-console'), turn);
    mountView(<Verdict {...props} />, child('[data-result]'), turn);
    mountView(<Stepping lab={lab} />, child('.lab-stepper'), turn);
    mountView(<DraftButtons language={language} drafts={drafts} />, child('.draft-buttons'), turn);
    mountView(<Notes drafts={drafts} />, child('.draft-notes'), turn);
    mountView(<StartFrom lab={lab} />, child('.lab-origin'), turn);
    lab.mountBeside?.(element, turn);
  });

  const tabs = element.querySelector('.lab-tabs');
  if (tabs) mountView(<ExerciseTabs lesson={workbench.lesson} workbench={workbench} />, tabs, life);
}
