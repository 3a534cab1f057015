import { defineElement, onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { mountView } from '#browser/mount-view.ts';
import { readData } from '#browser/page-data.ts';
import type { Outline } from '#components/classroom/outline.ts';
import { ClassStore } from './class-store.ts';
import { classWords } from './class-words.ts';
import { ClassView } from './ClassView.tsx';
import { switchLanguageInPlace } from './switch-in-place.ts';

/** Hand-ins are held in memory only, and are handed on to the page in the other language. */
let handedOn: ClassStore | undefined;

defineElement('tgl-class-table', (element, life) => {
  const outline = readData<Outline>(element);
  const store = handedOn ?? new ClassStore(outline);
  handedOn = undefined;
  store.outline = outline;
  mountView(<ClassView store={store} />, findChild(element, '.classroom'), life);
  switchLanguageInPlace(life, {
    beforeSwap: () => (handedOn = store),
    onFailure: () => (store.refusal.value = classWords(({ noOtherLanguage }) => noOtherLanguage)),
  });
  onLeave(life, () => {
    if (!handedOn) store.empty();
  });
});
