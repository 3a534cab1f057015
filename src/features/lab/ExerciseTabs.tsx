import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ExerciseData, LessonData } from '#components/lesson/lesson-data.ts';
import { Icon } from '#components/site/Icon.tsx';
import { labStrings } from '#content/strings/lab.ts';
import { progressStrings } from '#content/strings/progress.ts';
import { onProgressChange, progressOf } from '#storage/exercise-work.ts';
import type { Workbench } from './workbench.ts';

interface Props {
  lesson: LessonData;
  /** Missing while the build renders the lab. */
  workbench?: Workbench;
}

/** Switches the lab between the lesson's exercises, and ticks those that have passed. */
export function ExerciseTabs({ lesson, workbench }: Props): JSX.Element {
  const { language, exercises, opening } = lesson;
  const current = workbench?.current.value.lab.exercise.slug ?? opening;
  const strings = labStrings[language];
  const warmUps = exercises.filter(({ role }) => role === 'warm-up');
  const hasOneChallenge = exercises.filter(({ role }) => role === 'challenge').length === 1;
  /** Short names, so that a lesson's own exercises stand out. */
  function nameOf(exercise: ExerciseData): string {
    if (exercise.role === 'warm-up') return strings.warmUp(warmUps.indexOf(exercise) + 1);
    return exercise.role === 'challenge' && hasOneChallenge ? strings.challenge : exercise.title;
  }
  const [, redraw] = useState({});
  useLayoutEffect(() => onProgressChange(() => redraw({})), []);
  return (
    <div class="segments" role="group" aria-label={strings.exercises}>
      {exercises.map((exercise) => {
        const { id, slug, role, title } = exercise;
        const progress = workbench ? progressOf(id) : 'untouched';
        return (
          <button
            type="button"
            data-exercise={slug}
            data-role={role}
            title={title}
            aria-pressed={slug === current}
            onClick={() => workbench?.open(slug)}
          >
            {nameOf(exercise)}
            {progress.startsWith('passed') && (
              <span role="img" aria-label={progressStrings[language][progress]}>
                <Icon name="check" />
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}
