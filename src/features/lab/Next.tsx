import type { JSX } from 'preact';
import { hrefTo } from '#browser/address.ts';
import { exercisePart } from '#components/lesson/part-ids.ts';
import { Icon } from '#components/site/Icon.tsx';
import { labStrings } from '#content/strings/lab.ts';
import { MAIN } from '#common/exercise-id.ts';
import type { LabProps } from './lab-props.ts';

/** A warm-up leads back to the text, which teaches what the next exercise needs. */
function readOn(slug: string): void {
  const next = document.querySelector<HTMLElement>(`#${exercisePart('lab', slug)} + .part`);
  next?.setAttribute('tabindex', '-1');
  next?.focus({ preventScroll: true });
  next?.scrollIntoView();
}

/** After a pass: the lesson's next exercise, if it has one, and the next lesson. */
export function Next({ display, lab }: LabProps): JSX.Element {
  const { language, exercise, lesson } = display;
  const { exercises, nextPath } = lesson;
  const { slug, role, changesRule } = exercise;
  const strings = labStrings[language];
  const following = exercises.at(exercises.indexOf(exercise) + 1);
  const isChallengeNext = following?.role === 'challenge';
  const endsLesson = slug === MAIN || !following || isChallengeNext;
  const useInGame = (): void =>
    void lab?.orGiveNotice(async () => (await import('./use-in-game.ts')).useInGame(lab));
  return (
    <>
      {endsLesson && exercise.program?.gameTitle && (
        <button type="button" class="button" data-action="open-in-studio">
          {strings.openInStudio}
        </button>
      )}
      {changesRule && (
        <button type="button" class="button" data-action="use-in-game" onClick={useInGame}>
          {strings.useInGame}
        </button>
      )}
      {role === 'warm-up' && (
        <button
          type="button"
          class="button primary"
          data-action="read-on"
          onClick={() => readOn(slug)}
        >
          {strings.readOn}
        </button>
      )}
      {endsLesson && (
        <a class="button primary" href={hrefTo(nextPath)}>
          {nextPath.includes('/play/') ? strings.playFinished : strings.nextLesson}
          <Icon name="next" />
        </a>
      )}
      {following && (
        <button
          type="button"
          class={endsLesson || role === 'warm-up' ? 'button' : 'button primary'}
          data-opens={following.slug}
        >
          {isChallengeNext ? strings.tryChallenge : strings.nextExercise}
        </button>
      )}
    </>
  );
}
