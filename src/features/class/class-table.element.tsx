import { defineElement, onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import { readData } from '#browser/page-data.ts';
import type { Outline } from '#components/classroom/outline.ts';
import { ClassStore } from './class-store.ts';
import { ClassView } from './ClassView.tsx';

defineElement('tgl-class-table', (element, life) => {
  const store = new ClassStore(readData<Outline>(element));
  mountView(<ClassView store={store} />, findChild(element, '.classroom'), life);
  onLeave(life, () => store.empty());
});
