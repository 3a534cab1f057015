import { effect } from '@preact/signals';
import { loadAsset } from '#browser/assets.ts';
import { defineElement, onLeave } from '#browser/define-element.ts';
import { download } from '#browser/download.ts';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import { readData } from '#browser/page-data.ts';
import { createEditor } from '#components/editor/create-editor.ts';
import type { Editor } from '#components/editor/editor.ts';
import { mountGame } from '#components/game/mount-game.tsx';
import { playStrings } from '#content/strings/play.ts';
import { createSandbox } from '#runner/host/sandbox.ts';
import { reloadForNextPupil } from '#storage/next-pupil.ts';
import { onOutsideWrite } from '#storage/store.ts';
import { gameWorkerPath, SAVED_GAME_SCRIPT, type PlayData } from './play-data.ts';
import { savedGameFile } from './saved-game-file.ts';
import { MineSwitch, Outcome, Rules, type WorkshopActions } from './WorkshopViews.tsx';
import { Workshop } from './workshop.ts';

async function saveGame(workshop: Workshop, worker: Promise<string>, panel: string): Promise<void> {
  const { language, manual, status } = workshop.data;
  const code = await workshop.game.tryOut(workshop.ownVersions);
  if (!code) return;
  const title = playStrings[language].madeBy(workshop.data.title);
  const game = { language, manual, status, code, worker: await worker };
  const script = await loadAsset(SAVED_GAME_SCRIPT);
  const hue = document.documentElement.dataset.hue ?? '';
  download(`${title}.html`, savedGameFile({ title, hue, game, panel, script }), 'text/html');
}

defineElement('tgl-play', (element, life) => {
  const data = readData<PlayData>(element);
  const { language, declarations } = data;
  const panel = findChild(element, '.game');
  const untouchedPanel = panel.outerHTML;
  const worker = loadAsset(gameWorkerPath(data.course));
  const sandbox = createSandbox(worker);
  const workshop = new Workshop(data, sandbox);
  const game = mountGame(panel, workshop.game.driver, language, life);
  const editorBox = findChild(element, '.workshop-editor');
  let editor: Editor | undefined;

  const showOpenRule = (): void =>
    editor?.load(
      workshop.versions.value.find(({ task }) => task.name === workshop.open.value)?.source ?? '',
    );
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
      editor.focus();
    },
    change(source) {
      edit(source);
      showOpenRule();
      if (workshop.game.mine.value) void workshop.use(true);
    },
    save: () =>
      void saveGame(workshop, worker, untouchedPanel).catch(
        () => (workshop.game.unreachable.value = true),
      ),
  };

  const props = { display: workshop, actions };
  mountView(<MineSwitch {...props} />, findChild(element, '.workshop-switch'), life);
  mountView(<Rules {...props} />, findChild(element, '.workshop-list'), life);
  mountView(<Outcome {...props} />, findChild(element, '.workshop-outcome'), life);

  // Another tab, or the page gone back from, may have passed or changed a rule.
  const stopFollowing = onOutsideWrite(() => {
    workshop.readVersions();
    showOpenRule();
  });
  const stopMarking = effect(() => {
    const [trouble, open] = [workshop.game.trouble.value, workshop.open.value];
    editor?.markLine(
      'error',
      trouble?.code?.task.name === open ? trouble?.problem.line : undefined,
    );
  });
  onLeave(life, reloadForNextPupil());
  onLeave(life, () => {
    stopFollowing();
    stopMarking();
    editor?.dispose();
    workshop.game.dispose();
    sandbox.dispose();
  });
  void workshop.game.orExplain(() => workshop.game.start());
  game.focus();
});
