// The script that the class server adds to every page.
import { effect, signal } from '@preact/signals';
import { render, type JSX } from 'preact';
import { hrefTo } from '#browser/address.ts';
import { createElement } from '#browser/create-element.ts';
import { findChild } from '#browser/find-child.ts';
import { pageLanguage } from '#browser/page-data.ts';
import { slideTools } from '#components/live/slide-tools.ts';
import { syncState } from '#components/live/sync-state.ts';
import { keyInAddress, teacherLine } from '#components/live/teacher-line.ts';
import '#components/site/dialog.css';
import { liveStrings } from '#content/strings/live.ts';
import { readMembership } from '#storage/live/membership.ts';
import { onOutsideWrite, onWrite } from '#storage/store.ts';
import { JoinForm } from './JoinForm.tsx';
import './live.css';
import { pathHere } from './place.ts';
import { PupilLine } from './pupil-line.ts';
import { PupilBar } from './PupilBar.tsx';
import { SlideTools, TeacherBar } from './teacher/Tools.tsx';
import { drawBars } from './teacher/Vote.tsx';
import { takeVotes } from './voting.ts';

const root = document.documentElement;
const language = pageLanguage();
const strings = liveStrings[language];
const teacher = teacherLine();
const pupil = signal<PupilLine | undefined>(undefined);

/** Any tab may sign a pupil in or out. */
function followMembership(): void {
  const membership = readMembership();
  if (membership?.token === pupil.value?.membership.token) return;
  pupil.value?.close();
  pupil.value = membership && new PupilLine(membership);
}

function Bar(): JSX.Element {
  if (teacher && (!pupil.value || pathHere() === 'class/')) {
    return <TeacherBar line={teacher} language={language} />;
  }
  if (pupil.value) return <PupilBar line={pupil.value} language={language} />;
  return (
    <>
      <span class="live-name">{strings.notJoined}</span>
      <a class="button primary" href={hrefTo(`${language}/join/`)} hidden={pathHere() === 'join/'}>
        {strings.join}
      </a>
    </>
  );
}

followMembership();
// Not in the middle of the change, which may be the first of several.
onWrite(() => queueMicrotask(followMembership));
onOutsideWrite(followMembership);
effect(() => {
  if (syncState.value) root.dataset.sync = syncState.value;
  else delete root.dataset.sync;
});
takeVotes(pupil);
// The teacher's link may be pasted into a tab that is already on the class page.
addEventListener('hashchange', () => keyInAddress() && location.reload());

if (teacher) {
  drawBars(teacher);
  slideTools.value = <SlideTools line={teacher} language={language} />;
  effect(() => void (teacher.school.value && !pupil.value && delete root.dataset.closed));
}

const bar = createElement('div', 'live-bar');
bar.setAttribute('role', 'group');
bar.setAttribute('aria-label', strings.liveClass);
render(<Bar />, findChild(document.body, '.site-header').appendChild(bar));

const form = document.querySelector('[data-join]');
if (form) render(<JoinForm pupil={pupil} language={language} />, form);
