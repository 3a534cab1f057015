import { defineElement, onLeave } from '#browser/define-element.ts';
import { mountView } from '#browser/mount-view.ts';
import { part, readData } from '#browser/page-data.ts';
import type { Outline } from '#components/classroom/outline.ts';
import { Register } from './class-store.ts';
import { ClassView } from './ClassView.tsx';

defineElement('tgl-class-table', (element, life) => {
  const register = new Register(readData<Outline>(element));
  mountView(<ClassView register={register} />, part(element, '.classroom'), life);
  onLeave(life, () => register.empty());
});
