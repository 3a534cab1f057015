import { mountView } from '#browser/mount-view.ts';
import { part } from '#browser/page-data.ts';
import type { LessonWork } from '#storage/exercise-work.ts';
import type { Lab } from '../lab.ts';
import { KeepingButtons } from './DraftButtons.tsx';
import { Keeping } from './drafts.ts';
import { Notes } from './Notes.tsx';

/** Settles once any shared link is open, so that the game can start from the link's seed. */
export function mountKeeping(
  element: HTMLElement,
  lab: Lab,
  work: LessonWork,
  life: AbortSignal,
): Promise<void> {
  const keeping = new Keeping(lab, work);
  const buttons = <KeepingButtons language={lab.data.language} keeping={keeping} />;
  mountView(buttons, part(element, '.keeping-buttons'), life);
  mountView(<Notes keeping={keeping} />, part(element, '.keeping-notes'), life);

  const follow = (): Promise<void> =>
    keeping.followAddress().catch(() => void (lab.unreachable.value = true));
  window.addEventListener('hashchange', () => void follow(), { signal: life });
  return follow();
}
