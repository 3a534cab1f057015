import type { JSX } from 'preact';
import { hrefTo } from '#browser/address.ts';
import { MAIN } from '#common/exercise-id.ts';
import { HUES } from '#common/palette.ts';
import { ProblemNote } from '#components/code/ProblemNote.tsx';
import { Icon } from '#components/site/Icon.tsx';
import { Prose } from '#components/site/Prose.tsx';
import { labStrings } from '#content/strings/lab.ts';
import { lessonStrings } from '#content/strings/lesson.ts';
import type { Result } from './lab-display.ts';
import type { LabProps } from './lab-props.ts';
import { Panels } from './Panels.tsx';

const ICONS = { passed: 'check', failed: 'cross', skipped: 'dash', error: 'alert' } as const;

type Props = LabProps & { result: Result };

function Confetti(): JSX.Element {
  return (
    <span class="confetti" aria-hidden="true">
      {[...HUES, ...HUES].map((hue, index) => (
        <i style={`--piece: ${index}; background: var(--${hue})`} />
      ))}
    </span>
  );
}

function Heading({ display, lab, result }: Props): JSX.Element {
  const { language } = display;
  const strings = labStrings[language];
  const checks = result.verdict?.checks ?? [];
  const passes = checks.filter(({ mark }) => mark === 'passed').length;
  return (
    <div class="verdict-head">
      {/* Keyed, so the same verdict twice still pops up and is announced twice. */}
      <p class="verdict-title" key={result.count}>
        <span class="verdict-icon" data-passed={result.status === 'passed' ? '' : undefined}>
          <Icon name={ICONS[result.status]} />
          {result.status === 'passed' && <Confetti />}
        </span>
        <strong>{strings[result.status]}</strong>{' '}
        {checks.length > 0 && <span>{strings.score(passes, checks.length)}</span>}
      </p>
      <div class="verdict-checks" aria-live="off">
        {checks.map(({ about, mark }, index) => (
          <button
            type="button"
            data-mark={mark}
            title={about[language].replaceAll('`', '')}
            aria-label={`${about[language].replaceAll('`', '')}: ${strings.marks[mark]}`}
            aria-pressed={index === result.report?.index}
            disabled={mark === 'skipped'}
            onClick={() => void lab?.showCheck(index)}
          >
            <Icon name={ICONS[mark]} />
          </button>
        ))}
      </div>
    </div>
  );
}

/** After a pass: the lesson's next exercise, if it has one, and the next lesson. */
function Next({ display }: Props): JSX.Element {
  const { language, exercise, lesson } = display;
  const { exercises, nextPath } = lesson;
  const strings = labStrings[language];
  const following = exercises.at(exercises.indexOf(exercise) + 1);
  const endsLesson = !following || exercise.slug === MAIN;
  return (
    <>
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

function Onwards(props: Props): JSX.Element {
  const { display, panel, result } = props;
  const strings = labStrings[display.language];
  return (
    <p class="verdict-onwards">
      {result.status === 'passed' && (
        <>
          <Next {...props} />
          <button type="button" class="button" data-help="solution">
            {strings.compare}
          </button>
        </>
      )}
      {result.program && panel && (
        <button type="button" class="button on-phones" onClick={panel.reveal}>
          {strings.tryIt}
        </button>
      )}
    </p>
  );
}

function Details(props: Props): JSX.Element {
  const { display, result } = props;
  const { language } = display;
  const { report, problem, verdict } = result;
  const check = report && verdict?.checks[report.index];
  const unexplained = check?.mark === 'failed' && !problem;
  const message = report?.message ?? (unexplained ? labStrings[language].differs : undefined);
  return (
    <>
      <Heading {...props} />
      {result.status === 'passed' && <Onwards {...props} />}
      {problem && <ProblemNote problem={problem} language={language} />}
      {message && (
        <p class="verdict-message" data-mistake={report?.mistake}>
          <Prose text={message} language={language} />
        </p>
      )}
      {report && check && (
        <div aria-live="off">
          <p class="verdict-about">
            <Prose text={check.about} language={language} />
          </p>
          <Panels panels={report.panels} language={language} />
        </div>
      )}
      {result.status === 'failed' && <Onwards {...props} />}
    </>
  );
}

/** A problem that came up while playing. It is left out when the checks have said the same. */
function PlayProblem({ display, lab }: LabProps): JSX.Element | null {
  const { language } = display;
  const strings = labStrings[language];
  const problem = display.game?.trouble.value?.problem;
  if (!problem) return null;
  const known = display.result.value?.problem;
  const stepButton = lab?.game?.driver.failure.value && (
    <button
      type="button"
      class="button"
      data-action="step-call"
      onClick={() => void lab.stepThroughFailure()}
    >
      {strings.stepThroughCall}
    </button>
  );
  if (known?.kind !== problem.kind || known.line !== problem.line) {
    return (
      <ProblemNote problem={problem} language={language} tag={strings.inPlay}>
        {stepButton}
      </ProblemNote>
    );
  }
  return stepButton ? (
    <p class="verdict-onwards">
      <b class="problem-place">{strings.inPlay}</b> {stepButton}
    </p>
  ) : null;
}

export function Verdict(props: LabProps): JSX.Element {
  const { display } = props;
  const { language, exercise, game } = display;
  const strings = labStrings[language];
  const result = display.result.value;
  const unreachable = display.unreachable.value || game?.unreachable.value;
  const invitation = game ? strings.invitation : strings.invitationWithoutGame;
  return (
    <>
      {unreachable && <p class="notice">{strings.unreachable}</p>}
      <PlayProblem {...props} />
      {result ? (
        <Details {...props} result={result} />
      ) : (
        <p class="verdict-invitation">
          <Prose text={invitation(exercise.task.name)} language={language} />
        </p>
      )}
    </>
  );
}
