import { defineElement, onLeave } from '#components/site/define-element.ts';
import { mountView } from '#components/site/mount-view.ts';
import { part, readData } from '#components/site/page-data.ts';
import type { Outline } from '../outline.ts';
import { ClassView } from './ClassView.tsx';
import { Register } from './register.ts';

defineElement('tgl-class-table', (element, life) => {
  const register = new Register(readData<Outline>(element));
  mountView(<ClassView register={register} />, part(element, '.classroom'), life);
  onLeave(life, () => register.empty());
});
