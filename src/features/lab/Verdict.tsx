import type { JSX } from 'preact';
import { HUES } from '#common/palette.ts';
import { ProblemNote } from '#components/code/ProblemNote.tsx';
import { Icon } from '#components/site/Icon.tsx';
import { Prose } from '#components/site/Prose.tsx';
import { labStrings } from '#content/strings/lab.ts';
import type { Result } from './lab-display.ts';
import type { LabProps } from './lab-props.ts';
import { Next } from './Next.tsx';
import { areWide, Panels } from './Panels.tsx';
import { PlayProblem } from './PlayProblem.tsx';
import { Prompt } from './Prompt.tsx';
import { ShowWhere } from './where/ShowWhere.tsx';

const ICONS = { passed: 'check', failed: 'cross', skipped: 'dash', error: 'alert' } as const;

/** `isEarlier` means that the editor's code has changed since this Run. */
type Props = LabProps & { result: Result; isEarlier: boolean };

function Confetti(): JSX.Element {
  return (
    <span class="confetti" aria-hidden="true">
      {[...HUES, ...HUES].map((hue, index) => (
        <i style={`--piece: ${index}; background: var(--${hue})`} />
      ))}
    </span>
  );
}

function Heading({ display, lab, result, isEarlier }: Props): JSX.Element {
  const { language } = display;
  const strings = labStrings[language];
  const checks = result.verdict?.checks ?? [];
  const passes = checks.filter(({ mark }) => mark === 'passed').length;
  const works = result.status === 'passed' && !isEarlier;
  return (
    <div class="verdict-head">
      {/* Keyed, so the same verdict twice still pops up and is announced twice. */}
      <p class="verdict-title" key={result.count}>
        <span class="verdict-icon" data-passed={works ? '' : undefined}>
          <Icon name={isEarlier ? 'dash' : ICONS[result.status]} />
          {works && <Confetti />}
        </span>
        <strong>{isEarlier ? strings.earlier : strings[result.status]}</strong>{' '}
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

/** Types are stripped before a Run, so code can pass with errors that only the editor sees. */
function TypeNote({ display, result }: Props): JSX.Element | null {
  const { source, errors = [] } = display.typeErrors.value ?? {};
  if (source !== result.source || errors.length === 0) return null;
  const [{ line, message }] = errors;
  return (
    <p class="verdict-about" data-type-errors>
      {labStrings[display.language].typeErrors(errors.length, line)}
      {message}
    </p>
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
  const { display, lab, result } = props;
  const { language } = display;
  const { report, problem, verdict } = result;
  const check = report && verdict?.checks[report.index];
  const unexplained = check?.mark === 'failed' && !problem;
  const message = report?.message ?? (unexplained ? labStrings[language].differs : undefined);
  return (
    <>
      <Heading {...props} />
      {result.status === 'passed' && <TypeNote {...props} />}
      {result.status === 'passed' && <Onwards {...props} />}
      {problem && <ProblemNote problem={problem} language={language} />}
      {message && (
        <p class="verdict-message" data-mistake={report?.mistake}>
          <Prose text={message} language={language} />
        </p>
      )}
      {lab && <ShowWhere key={result.count} lab={lab} result={result} />}
      {report && check && (
        <div class="verdict-case" data-wide={areWide(report.panels) || undefined} aria-live="off">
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

export function Verdict(props: LabProps): JSX.Element {
  const { display } = props;
  const { language, game } = display;
  const strings = labStrings[language];
  const result = display.result.value;
  const unreachable = display.unreachable.value || game?.unreachable.value;
  return (
    <>
      {unreachable && <p class="notice">{strings.unreachable}</p>}
      <PlayProblem {...props} />
      {result ? (
        <Details {...props} result={result} isEarlier={result.source !== display.code.value} />
      ) : (
        <Prompt {...props} />
      )}
    </>
  );
}
