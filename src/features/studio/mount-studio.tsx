import type { JSX } from 'preact';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import { Console } from '#components/code/Console.tsx';
import { mountStage } from '#components/program/mount-stage.tsx';
import { studioStrings } from '#content/strings/studio.ts';
import { Cover } from './Cover.tsx';
import { bindGuide } from './guide/bind-guide.ts';
import { Notes } from './Notes.tsx';
import { OnDemand } from './OnDemand.tsx';
import { Result } from './Result.tsx';
import type { Studio } from './studio.ts';
import { TitleBar } from './TitleBar.tsx';
import { Toolbar } from './Toolbar.tsx';

function Printed({ studio }: { studio: Studio }): JSX.Element {
  return <Console played={studio.game.printed.value} language={studio.language} />;
}

/** Brings the markup of Studio.astro to life. */
export function mountStudio(element: HTMLElement, studio: Studio, life: AbortSignal): void {
  const { language, game, shelf } = studio;
  const child = (selector: string): HTMLElement => findChild(element, selector);
  const mount = (selector: string, view: JSX.Element): void =>
    mountView(view, child(selector), life);

  const stage = mountStage(
    child('.game'),
    game,
    {
      language,
      canInspect: () => !shelf.isShared.value || studio.showsSharedCode.value,
      onPick(shape) {
        studio.pickedLine.value = shape?.line;
        studio.markLine('step', shape?.line, game.code.value?.source);
      },
    },
    life,
  );

  async function play(): Promise<void> {
    const pressed = document.activeElement;
    await studio.run();
    const { status, problem } = studio.outcome.value ?? {};
    // Someone who has gone back to typing keeps the keys, and a problem is read beside the code.
    const isStillHere =
      document.activeElement === pressed || document.activeElement === document.body;
    if (problem && status !== 'playing')
      child('[data-result]').scrollIntoView({ block: 'nearest' });
    else if (status && isStillHere) stage.reveal();
  }

  const props = { display: studio, studio, play: (): void => void play() };
  mount('.studio-bar', <TitleBar {...props} />);
  mount('.studio-notes', <Notes studio={studio} />);
  mount('.studio-start', <Cover {...props} />);
  mount('.lab-toolbar', <Toolbar {...props} />);
  mount('.lab-console', <Printed studio={studio} />);
  mount('[data-result]', <Result {...props} />);
  bindGuide(child('.guide'), child('.lab-code'), studio, life);

  const parts = {
    '.lab-stepper': {
      isWanted: () => typeof studio.stepping.value === 'object',
      load: () => import('./FrameStepper.tsx'),
    },
    '.studio-values': {
      isWanted: () => !!game.code.value && studio.outcome.value !== undefined,
      load: () => import('./VariablesPanel.tsx'),
      otherwise: <p class="studio-aside">{studioStrings[language].noVariables}</p>,
    },
    '.studio-painter': {
      isWanted: () => studio.isPainting.value,
      load: () => import('./painter/Painter.tsx'),
    },
    '.studio-dialog': {
      isWanted: () => !!studio.dialog.value,
      load: () => import('./Dialogs.tsx'),
    },
  };
  for (const [selector, part] of Object.entries(parts))
    mount(selector, <OnDemand studio={studio} {...part} />);
}
