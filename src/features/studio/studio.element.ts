import { currentAddress } from '#browser/address.ts';
import { defineElement, onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { readData } from '#browser/page-data.ts';
import { createEditor } from '#components/editor/create-editor.ts';
import { dockAboveKeyboard } from '#components/editor/keyboard-dock.ts';
import { reloadForNextPupil } from '#storage/next-pupil.ts';
import { onOutsideWrite } from '#storage/store.ts';
import { mountStudio } from './mount-studio.tsx';
import { keepPictures } from './picture.ts';
import { reflect } from './reflect.ts';
import type { StudioData } from './studio-data.ts';
import { Studio } from './studio.ts';

defineElement('tgl-studio', (element, life) => {
  const data = readData<StudioData>(element);
  const editor = createEditor(findChild(element, '.editor'), {
    language: data.language,
    declarations: () => data.declarations,
    isBusy: () => !studio.ready.value || studio.running.value,
    onChange: (code) => studio.edited(code),
    onTweak: () => studio.tweak(),
    onRun: () => void studio.run(),
  });
  const studio: Studio = new Studio(data, editor);
  studio.isLarge.value = new URLSearchParams(currentAddress().query).has('present');
  onLeave(
    life,
    reloadForNextPupil(() => studio.shelf.showInAddress(undefined)),
  );
  onLeave(
    life,
    onOutsideWrite(() => studio.shelf.refreshTitle()),
  );
  void studio.start();

  mountStudio(element, studio, life);
  reflect(element, studio, life);
  keepPictures(studio, life);
  dockAboveKeyboard(findChild(element, '.lab-code'), life);
  const followAddress = (): void =>
    void studio.shelf.followAddress(false).catch(() => (studio.unreachable.value = true));
  addEventListener('hashchange', followAddress, { signal: life });
  onLeave(life, () => {
    editor.dispose();
    studio.dispose();
  });
});
