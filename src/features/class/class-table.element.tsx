import { effect } from '@preact/signals';
import { amendAddress, currentAddress } from '#browser/address.ts';
import { defineElement, onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import { readData } from '#browser/page-data.ts';
import type { Outline } from '#components/classroom/outline.ts';
import { teacherLine } from '#components/live/teacher-line.ts';
import { ClassStore, VIEWS } from './class-store.ts';
import { ClassView } from './ClassView.tsx';

/** What is on show is in the address, so a reload or the other language comes back to it. */
function keepInAddress(store: ClassStore): () => void {
  const asked = new URLSearchParams(currentAddress().query);
  store.view.value = VIEWS.find((view) => asked.has(view)) ?? 'progress';
  if (asked.has('files')) store.showsFiles.value = true;
  return effect(() => {
    const [view, showsFiles] = [store.view.value, store.showsFiles.value];
    const words = [store.live && showsFiles && 'files', view !== 'progress' && view];
    amendAddress({ query: words.filter(Boolean).join('&') });
  });
}

defineElement('tgl-class-table', (element, life) => {
  const store = new ClassStore(readData<Outline>(element), teacherLine());
  onLeave(life, keepInAddress(store));
  store.files.restore();
  mountView(<ClassView store={store} />, findChild(element, '.classroom'), life);
  onLeave(life, () => store.close());
});
