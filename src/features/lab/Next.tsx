import type { JSX } from 'preact';
import { hrefTo } from '#browser/address.ts';
import { MAIN } from '#common/exercise-id.ts';
import { Icon } from '#components/site/Icon.tsx';
import { labStrings } from '#content/strings/lab.ts';
import { lessonStrings } from '#content/strings/lesson.ts';
import type { LabProps } from './lab-props.ts';

/** After a pass: the lesson's next exercise, if it has one, and the next lesson. */
export function Next({ display }: LabProps): JSX.Element {
  const { language, exercise, lesson } = display;
  const { exercises, nextPath } = lesson;
  const strings = labStrings[language];
  const following = exercises.at(exercises.indexOf(exercise) + 1);
  const endsLesson = exercise.slug === MAIN || !following || following.isChallenge;
  return (
    <>
      {endsLesson && exercise.program?.gameTitle && (
        <button type="button" class="button" data-action="open-in-studio">
          {strings.openInStudio}
        </button>
      )}
      {endsLesson && (
        <a class="button primary" href={hrefTo(nextPath)}>
          {nextPath.includes('/play/') ? lessonStrings[language].playFinished : strings.nextLesson}
          <Icon name="next" />
        </a>
      )}
      {following && (
        <button
          type="button"
          class={endsLesson ? 'button' : 'button primary'}
          data-opens={following.slug}
        >
          {strings.nextExercise}
        </button>
      )}
    </>
  );
}
