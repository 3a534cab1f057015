import { hrefTo } from '#browser/address.ts';
import { defineElement, onLeave } from '#browser/define-element.ts';
import { findChild } from '#browser/find-child.ts';
import { pageLanguage, readData } from '#browser/page-data.ts';
import { lastPlace, onProgressChange, progressOfAll } from '#storage/exercise-work.ts';
import { nextLesson } from './next-lesson.ts';

export interface ResumeData {
  begin: string;
  again: string;
  lessons: { id: string; required: string[]; label: string }[];
}

/** Turns a button that starts some lessons into one that goes on with them. */
defineElement('tgl-resume', (element, life) => {
  const { begin, again, lessons } = readData<ResumeData>(element);
  function update(): void {
    const all = lessons.map((lesson) => ({ ...lesson, progress: progressOfAll(lesson.required) }));
    const begun = all.some(({ progress }) => progress !== 'untouched');
    const { id, label } = nextLesson(all, lastPlace()) ?? { id: all[0].id, label: again };
    findChild<HTMLAnchorElement>(element, 'a').href = hrefTo(`${pageLanguage()}/${id}/`);
    findChild(element, 'a span').textContent = begun ? label : begin;
  }
  update();
  onLeave(life, onProgressChange(update));
});
