import type { Language } from '#common/words.ts';
import { helpStrings } from '#content/strings/help.ts';
import type { Checked } from '#runner/host/check-code.ts';
import { nesting, type Piece } from './pieces.ts';

/** What the line puzzle says about one order. */
export interface Outcome {
  kind: 'checking' | 'passed' | 'failed' | 'unbalanced' | 'unchecked';
  /** What went wrong, and on which of the puzzle's lines. */
  finding?: string;
  line?: number;
}

/** A problem's advice is left out: it asks for typing, and here lines can only be moved. */
export function outcomeOf(pieces: Piece[], checked: Checked, language: Language): Outcome {
  const { status, problem, verdict } = checked;
  const strings = helpStrings[language];
  if (status === 'passed') return { kind: 'passed' };
  if (!nesting(pieces).isBalanced) return { kind: 'unbalanced' };
  if (problem) {
    const line = problem.line && Math.min(problem.line, pieces.length);
    const what = problem.what[language];
    return { kind: 'failed', finding: line ? strings.onLine(line, what) : what, line };
  }
  const about = verdict?.checks[verdict.report.index].about[language];
  return { kind: 'failed', finding: about && strings.failedCheck(about) };
}
