import type { ComponentChildren, JSX } from 'preact';
import type { Language } from '#common/words.ts';
import { entryHref } from '#components/reference/entry-data.ts';
import { Prose } from '#components/site/Prose.tsx';
import { entryForProblem } from '#content/reference/problems.ts';
import { labStrings } from '#content/strings/lab.ts';
import type { Problem } from '#runner/protocol/fault.ts';

interface Props {
  problem: Problem;
  language: Language;
  /** Says where the problem came up. */
  tag?: string;
  /** In a saved game, which has no reference to link to. */
  isAwayFromSite?: boolean;
  children?: ComponentChildren;
}

/** What went wrong, then what to try, with the original message folded underneath. */
export function ProblemNote(props: Props): JSX.Element {
  const { problem, language, tag, isAwayFromSite, children } = props;
  const entry = entryForProblem(problem.kind);
  const strings = labStrings[language];
  const place = [tag, problem.line && strings.line(problem.line)].filter(Boolean).join(' · ');
  return (
    <div class="problem" data-problem={problem.kind}>
      <p>
        {place && <b class="problem-place">{place}</b>}{' '}
        <strong>
          <Prose text={problem.what} language={language} />
        </strong>{' '}
        <Prose text={problem.advice} language={language} />{' '}
        {!isAwayFromSite && (
          <a href={entryHref(entry, language)} data-entry={entry}>
            {strings.lookUp}
          </a>
        )}
      </p>
      {children}
      {problem.original && (
        <details>
          <summary>{strings.original}</summary>
          <code translate={false} lang="en">
            {problem.original}
          </code>
        </details>
      )}
    </div>
  );
}
