import { diffArrays } from 'diff';
import { linesWithoutComments } from './code-lines.ts';

/** Spacing, comments, semicolons and the kind of quote make no difference to a line. */
function essentials(code: string): string[] {
  return linesWithoutComments(code).map((line) =>
    line.replace(/^export |\s+|;$/g, '').replaceAll('"', "'"),
  );
}

/** For each line of `solution`, whether it is outside the longest run that `attempt` shares. */
export function differingLines(solution: string, attempt: string): boolean[] {
  const ours = essentials(solution);
  // Lines that cannot match are left out, so that a long attempt is compared quickly.
  const theirs = essentials(attempt).filter((line) => line && ours.includes(line));
  const isMissing = diffArrays(theirs, ours)
    .filter(({ removed }) => !removed)
    .flatMap(({ value, added }) => value.map(() => added));
  return ours.map((line, index) => line !== '' && isMissing[index]);
}
