import { effect } from '@preact/signals';
import { loadAsset } from '#browser/assets.ts';
import { defineElement, onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import { readData } from '#browser/page-data.ts';
import { createEditor } from '#components/editor/create-editor.ts';
import type { Editor } from '#components/editor/editor.ts';
import { mountGame } from '#components/game/mount-game.tsx';
import { createSandbox } from '#runner/host/sandbox.ts';
import { reloadForNextPupil } from '#storage/next-pupil.ts';
import { onOutsideWrite } from '#storage/store.ts';
import { Outcome } from './Outcome.tsx';
import { gameWorkerPath, type PlayData } from './play-data.ts';
import { saveGame } from './save-game.ts';
import { MineSwitch, Rules, type WorkshopActions } from './WorkshopViews.tsx';
import { Workshop } from './workshop.ts';

defineElement('tgl-play', (element, life) => {
  const data = readData<PlayData>(element);
  const { language, declarations } = data;
  const panel = findChild(element, '.game');
  const pageParts = {
    hue: document.documentElement.dataset.hue ?? '',
    panel: panel.outerHTML,
    howToPlay: element.querySelector('.how-to-play')?.outerHTML ?? '',
  };
  const sandbox = createSandbox(() => loadAsset(gameWorkerPath(data.course)));
  const workshop = new Workshop(data, sandbox);
  const game = mountGame(panel, workshop.game.driver, language, life);
  const editorBox = findChild(element, '.workshop-editor');
  let editor: Editor | undefined;

  const openSource = (): string =>
    workshop.versions.value.find(({ task }) => task.name === workshop.open.value)?.source ?? '';
  const showOpenRule = (): void => editor?.load(openSource());
  function markProblem(): void {
    const { problem, code } = workshop.game.trouble.value ?? {};
    const isOnShow = code?.source === openSource();
    editor?.markLine('error', isOnShow ? problem?.line : undefined);
  }
  const edit = (source: string | undefined): void =>
    workshop.change(workshop.open.value ?? '', source);

  const actions: WorkshopActions = {
    use: (mine) => void workshop.use(mine).then((done) => done && game.takeKeys()),
    open(rule) {
      const closing = workshop.open.value;
      workshop.open.value = rule;
      editorBox.hidden = !element.toggleAttribute('data-editing', rule !== undefined);
      if (rule === undefined) {
        requestAnimationFrame(() =>
          element.querySelector<HTMLElement>(`[data-rule="${closing}"]`)?.focus(),
        );
        return;
      }
      // Made only now, so that someone who just wants to play never downloads Monaco.
      editor ??= createEditor(findChild(editorBox, '.editor'), {
        language,
        declarations: () => declarations,
        onChange: edit,
        onRun: () => void workshop.use(true),
      });
      showOpenRule();
      markProblem();
      editor.focus();
    },
    change(source) {
      edit(source);
      showOpenRule();
      if (workshop.game.mine.value) void workshop.use(true);
    },
    save: () =>
      void saveGame(workshop, sandbox, pageParts).catch(
        () => (workshop.game.unreachable.value = true),
      ),
    step() {
      actions.open(workshop.game.driver.failure.value?.rule);
      void workshop.stepThroughFailure();
    },
    showStep: (source, line) =>
      editor?.markLine('step', source === openSource() ? line : undefined),
  };

  const props = { display: workshop, actions };
  mountView(<MineSwitch {...props} />, findChild(element, '.workshop-switch'), life);
  mountView(<Rules {...props} />, findChild(element, '.workshop-list'), life);
  mountView(<Outcome {...props} />, findChild(element, '.workshop-outcome'), life);

  const stopFollowing = onOutsideWrite(() => {
    workshop.followStorage();
    showOpenRule();
  });
  const stopMarking = effect(markProblem);
  onLeave(life, reloadForNextPupil());
  onLeave(life, () => {
    stopFollowing();
    stopMarking();
    editor?.dispose();
    workshop.game.dispose();
    sandbox.dispose();
  });
  void workshop.start();
  game.focus();
});
