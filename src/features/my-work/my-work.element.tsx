import { defineElement, onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import { readData } from '#browser/page-data.ts';
import type { Outline } from '#components/classroom/outline.ts';
import { reloadForNextPupil } from '#storage/next-pupil.ts';
import { onOutsideWrite } from '#storage/store.ts';
import { MyWorkStore } from './my-work-store.ts';
import { MyWorkView } from './MyWorkView.tsx';

defineElement('tgl-my-work', (element, life) => {
  const store = new MyWorkStore(readData<Outline>(element));
  const typedEarly = findChild<HTMLInputElement>(element, '[name="pupil"]').value;
  // First as the build rendered it, since hydrating leaves attributes as they are.
  mountView(<MyWorkView store={store} />, findChild(element, '.classroom'), life);
  if (typedEarly) store.rename(typedEarly);
  else store.refresh();
  onLeave(life, reloadForNextPupil());
  onLeave(
    life,
    onOutsideWrite(() => store.refresh()),
  );
});
