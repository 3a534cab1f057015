import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { ProblemNote } from '#components/code/ProblemNote.tsx';
import { Prose } from '#components/site/Prose.tsx';
import { labStrings } from '#content/strings/lab.ts';
import { studioStrings } from '#content/strings/studio.ts';
import type { Outcome } from './studio-display.ts';
import type { StudioProps } from './studio-props.ts';
import type { Studio } from './studio.ts';

function Trouble({ studio, outcome }: { studio: Studio; outcome: Outcome }): JSX.Element | null {
  const { language, game } = studio;
  const strings = { ...labStrings[language], ...studioStrings[language] };
  const { status, source, problem } = outcome;
  if (!problem) return null;
  const at = status === 'failed' ? game.stop.value?.at : undefined;
  const tags = { playing: strings.doubt, error: strings.error, failed: at && strings.stopped(at) };
  const tag = source === studio.code.value ? tags[status] || undefined : strings.earlier;
  return (
    <div data-doubt={status === 'playing' || undefined}>
      <ProblemNote problem={problem} language={language} tag={tag}>
        {at !== undefined && (
          <p class="studio-onwards">
            <button
              type="button"
              class="button"
              data-action="step-call"
              onClick={() => void studio.stepThrough('failure')}
            >
              {strings.stepThroughFrame}
            </button>
            {at > 0 && strings.mendAndRun}
          </p>
        )}
      </ProblemNote>
    </div>
  );
}

/** One quiet line about the stage: the most pressing thing that is true of it. */
function Aside({ studio }: { studio: Studio }): JSX.Element | null {
  const { language, game, pickedLine } = studio;
  const strings = studioStrings[language];
  const text = useComputed(() => {
    const isCurrent = game.code.value?.source === studio.code.value;
    if (pickedLine.value && isCurrent) return strings.drewIt(pickedLine.value);
    if (studio.stepping.value === 'too-slow') return strings.tooSlowToStep;
    if (game.remark.value) return strings.remarks[game.remark.value];
    if (studio.outcome.value?.problem) return undefined;
    if (!isCurrent) return strings.earlierOnStage;
    if (game.hasSounded.value && !game.driver.sound.value) return strings.isMuted;
    return game.frame.value?.drawing.shapes.length ? strings.onStage : strings.nothingDrawn;
  }).value;
  if (!text) return null;
  return (
    <p class="studio-aside">
      <Prose text={text} language={language} />
    </p>
  );
}

export function Result({ display, studio }: StudioProps): JSX.Element {
  const { language } = display;
  const outcome = display.outcome.value;
  const isCutOff = display.unreachable.value || studio?.game.unreachable.value;
  return (
    <>
      {isCutOff && <p class="notice">{labStrings[language].unreachable}</p>}
      {studio && outcome ? (
        <>
          <Trouble studio={studio} outcome={outcome} />
          <Aside studio={studio} />
        </>
      ) : (
        <p class="studio-aside">{studioStrings[language].invitation}</p>
      )}
    </>
  );
}
