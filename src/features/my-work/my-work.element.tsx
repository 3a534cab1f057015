import { defineElement, onLeave } from '#browser/define-element.ts';
import { mountView } from '#browser/mount-view.ts';
import { part, readData } from '#browser/page-data.ts';
import type { Outline } from '#components/classroom/outline.ts';
import { onOutsideWrite } from '#storage/store.ts';
import { Desk } from './my-work-store.ts';
import { MyWorkView } from './MyWorkView.tsx';

defineElement('tgl-my-work', (element, life) => {
  const desk = new Desk(readData<Outline>(element));
  const typedEarly = part<HTMLInputElement>(element, '[name="pupil"]').value;
  // First as the build rendered it, since hydrating leaves attributes as they are.
  mountView(<MyWorkView desk={desk} />, part(element, '.classroom'), life);
  if (typedEarly) desk.rename(typedEarly);
  else desk.refresh();
  onLeave(
    life,
    onOutsideWrite(() => desk.refresh()),
  );
});
