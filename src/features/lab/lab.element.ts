import { defineElement, onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { createEditor } from '#components/editor/create-editor.ts';
import { dockAboveKeyboard } from '#components/editor/keyboard-dock.ts';
import { readLessonData } from '#components/lesson/lesson-data.ts';
import { pageWorkbench } from '#components/lesson/workbench-handle.ts';
import { reloadForNextPupil } from '#storage/next-pupil.ts';
import { mountHelp } from './mount-help.tsx';
import { mountWorkbench } from './mount-workbench.tsx';
import { arrangeForPhone } from './phone.ts';
import { reflect } from './reflect.ts';
import { RuleLab } from './rule-lab.ts';
import { Workbench, type LabKind } from './workbench.ts';

function start(element: HTMLElement, Kind: LabKind, life: AbortSignal): void {
  const lesson = readLessonData();
  const editor = createEditor(findChild(element, '.editor'), {
    language: lesson.language,
    declarations: () => workbench.current.value.lab.exercise.declarations,
    isBusy: () => workbench.busy.value,
    onChange: (code) => workbench.current.value.lab.edited(code),
    onMended: () => workbench.current.value.lab.dropOtherResults(),
    onTypeErrors: (found) => (workbench.current.value.lab.typeErrors.value = found),
    onRun: () => void workbench.current.value.lab.run(),
  });
  const workbench: Workbench = new Workbench(lesson, editor, Kind);
  pageWorkbench.value = workbench;
  onLeave(life, reloadForNextPupil());

  mountWorkbench(element, workbench, life);
  mountHelp(element, workbench, life);
  reflect(element, workbench, life);
  arrangeForPhone(element, workbench, life);
  dockAboveKeyboard(findChild(element, '.lab-code'), life);
  addEventListener('hashchange', () => void workbench.followAddress(), { signal: life });
  onLeave(life, () => {
    pageWorkbench.value = undefined;
    editor.dispose();
    workbench.dispose();
  });
}

defineElement('tgl-lab', (element, life) => {
  if (!element.hasAttribute('data-programs')) return start(element, RuleLab, life);
  // The other lessons never load the stage.
  void import('./program/program-lab.tsx').then(
    ({ ProgramLab }) => life.aborted || start(element, ProgramLab, life),
  );
});
