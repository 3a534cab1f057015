import { effect } from '@preact/signals';
import { onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { exercisePart } from '#components/lesson/part-ids.ts';
import type { Workbench } from './workbench.ts';

/** A quicker Run never looks busy: painting that would only hold its verdict up. */
const SLOW_RUN_MS = 200;

/** Keeps the attributes that styles and outside checks read in step with the open exercise. */
export function reflect(element: HTMLElement, workbench: Workbench, life: AbortSignal): void {
  let wasStepping = false;
  const stops = [
    // In the text, the warm-up that is open shows its hint.
    effect(() => {
      const { slug, role } = workbench.current.value.lab.exercise;
      const part = document.getElementById(exercisePart('lab', slug));
      element.dataset.openRole = role;
      part?.setAttribute('data-open', '');
      return () => part?.removeAttribute('data-open');
    }),
    effect(() => {
      const { running, result, ready } = workbench.current.value.lab;
      const runs = String(workbench.finishedRuns.value);
      const status = running.value
        ? 'running'
        : (result.value?.status ?? (ready.value ? 'ready' : 'loading'));
      // Queued behind Preact's own render, so these change together with the verdict.
      queueMicrotask(() =>
        queueMicrotask(() => {
          element.dataset.status = status;
          if (element.dataset.runs !== runs) element.dataset.runs = runs;
        }),
      );
    }),
    effect(() => {
      if (!workbench.current.value.lab.running.value) return undefined;
      const timer = setTimeout(() => element.setAttribute('data-slow', ''), SLOW_RUN_MS);
      return () => {
        clearTimeout(timer);
        element.removeAttribute('data-slow');
      };
    }),
    effect(() => {
      const { lab } = workbench.current.value;
      const stepping = !!lab.stepping.value;
      const hadFocus = findChild(element, '.lab-stepper').contains(document.activeElement);
      element.toggleAttribute('data-stepping', stepping);
      if (wasStepping && !stepping) lab.editor.markLine('step', undefined);
      if (wasStepping && !stepping && hadFocus) findChild(element, '[data-action="step"]').focus();
      wasStepping = stepping;
    }),
  ];
  for (const stop of stops) onLeave(life, stop);
}
