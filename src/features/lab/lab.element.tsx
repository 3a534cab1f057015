import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { loadAsset } from '#browser/assets.ts';
import { defineElement, onLeave } from '#browser/define-element.ts';
import { mountView } from '#browser/mount-view.ts';
import { findChild, readData } from '#browser/page-data.ts';
import { Console } from '#components/code/Console.tsx';
import { createEditor } from '#components/editor/create-editor.ts';
import { dockAboveKeyboard } from '#components/editor/keyboard-dock.ts';
import { mountGame } from '#components/game/mount-game.tsx';
import { PROGRESS_EVENT } from '#components/site/progress.element.ts';
import { createSandbox } from '#runner/host/sandbox.ts';
import { openExerciseWork, rememberPlace } from '#storage/exercise-work.ts';
import { mountDrafts } from './drafts/mount-drafts.tsx';
import { workerPath, type LabData } from './lab-data.ts';
import { Lab } from './lab.ts';
import { Ladder, type Rung } from './Ladder.tsx';
import { RuleSwitch } from './RuleSwitch.tsx';
import { Stepping } from './Stepping.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Verdict } from './Verdict.tsx';

/** A quicker Run never looks busy: painting that would only hold its verdict up. */
const SLOW_RUN_MS = 200;

function LabConsole({ lab }: { lab: Lab }): JSX.Element {
  const checked = lab.result.value?.report?.printed;
  return (
    <Console checked={checked} played={lab.printedInPlay.value} language={lab.data.language} />
  );
}

/** Keeps the attributes that styles and outside checks read in step with the lab. */
function reflect(element: HTMLElement, lab: Lab): (() => void)[] {
  let wasStepping = false;
  return [
    effect(() => {
      const [result, { finishedRuns }] = [lab.result.value, lab];
      const status = lab.running.value
        ? 'running'
        : (result?.status ?? (lab.ready.value ? 'ready' : 'loading'));
      // Queued behind Preact's own render, so these change together with the verdict.
      queueMicrotask(() =>
        queueMicrotask(() => {
          element.dataset.status = status;
          if (element.dataset.runs === String(finishedRuns)) return;
          element.dataset.runs = String(finishedRuns);
          document.dispatchEvent(new Event(PROGRESS_EVENT));
        }),
      );
    }),
    effect(() => {
      if (!lab.running.value) return undefined;
      const timer = setTimeout(() => element.setAttribute('data-slow', ''), SLOW_RUN_MS);
      return () => {
        clearTimeout(timer);
        element.removeAttribute('data-slow');
      };
    }),
    effect(() => {
      const stepping = !!lab.stepping.value;
      const hadFocus = findChild(element, '.lab-stepper').contains(document.activeElement);
      element.toggleAttribute('data-stepping', stepping);
      if (wasStepping && !stepping) lab.editor.markLine('step', undefined);
      if (wasStepping && !stepping && hadFocus) findChild(element, '[data-action="step"]').focus();
      wasStepping = stepping;
    }),
  ];
}

/** The line puzzle and the model answer open in the lesson's text, beside the reader's code. */
function mountLadder(lab: Lab, life: AbortSignal): void {
  const host = document.querySelector('[data-ladder]');
  if (!host) return;
  const rung = signal<{ name: Rung } | undefined>(undefined);
  mountView(<Ladder lab={lab} rung={rung} />, host, life);
  const open = ({ target }: MouseEvent): void => {
    const name = (target as Element).closest<HTMLElement>('button[data-help]')?.dataset.help;
    if (name !== 'puzzle' && name !== 'solution') return;
    if (name === 'solution') lab.store.markSawSolution();
    rung.value = { name };
  };
  document.addEventListener('click', open, { signal: life });
}

defineElement('tgl-lab', (element, life) => {
  const data = readData<LabData>(element);
  const { language, declarations } = data;
  const work = openExerciseWork(data.lessonId);
  const sandbox = createSandbox(loadAsset(workerPath(data.lessonId)));
  const editor = createEditor(findChild(element, '.editor'), {
    language,
    declarations,
    onChange: (code) => lab.edited(code),
    onRun: () => void lab.run(),
  });

  rememberPlace(data.lessonId);

  const lab = new Lab(data, sandbox, editor, work);
  const game = mountGame(findChild(element, '.game'), lab.driver, language, life);
  const props = { display: lab, lab, game };
  mountView(<RuleSwitch {...props} />, findChild(element, '.lab-switch'), life);
  mountView(<Toolbar {...props} />, findChild(element, '.lab-actions'), life);
  mountView(<LabConsole lab={lab} />, findChild(element, '.lab-console'), life);
  mountView(<Verdict {...props} />, findChild(element, '[data-result]'), life);
  mountView(<Stepping lab={lab} />, findChild(element, '.lab-stepper'), life);
  mountLadder(lab, life);

  // On a phone the game starts above the text, and joins the code once the reader gets there.
  const card = findChild(element, '.lab-code');
  const joinGame = (): void => {
    const { top } = card.getBoundingClientRect();
    element.setAttribute('data-writing', '');
    // The code stays under the finger that tapped it.
    scrollBy(0, card.getBoundingClientRect().top - top);
  };
  card.addEventListener('focusin', joinGame, { signal: life });
  dockAboveKeyboard(card, life);

  const stops = [
    ...reflect(element, lab),
    () => editor.dispose(),
    () => sandbox.dispose(),
    () => work.close(),
  ];
  for (const stop of stops) onLeave(life, stop);
  mountDrafts(element, lab, work, life)
    .then(() => lab.start())
    .catch(() => (lab.unreachable.value = true));
});
