import { mountView } from '#browser/mount-view.ts';
import { findChild } from '#browser/page-data.ts';
import type { ExerciseWork } from '#storage/exercise-work.ts';
import type { Lab } from '../lab.ts';
import { DraftButtons } from './DraftButtons.tsx';
import { Drafts } from './drafts.ts';
import { Notes } from './Notes.tsx';

/** Settles once any shared link is open, so that the game can start from the link's seed. */
export function mountDrafts(
  element: HTMLElement,
  lab: Lab,
  work: ExerciseWork,
  life: AbortSignal,
): Promise<void> {
  const drafts = new Drafts(lab, work);
  const buttons = <DraftButtons language={lab.data.language} drafts={drafts} />;
  mountView(buttons, findChild(element, '.draft-buttons'), life);
  mountView(<Notes drafts={drafts} />, findChild(element, '.draft-notes'), life);

  const follow = (): Promise<void> =>
    drafts.followAddress().catch(() => void (lab.unreachable.value = true));
  window.addEventListener('hashchange', () => void follow(), { signal: life });
  return follow();
}
