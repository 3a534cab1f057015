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
  const theirs = essentials(attempt).filter(Boolean);
  // A line is worth its length, so that a bare brace never wins over a line that says something.
  const worth = Array.from({ length: ours.length + 1 }, () => new Uint32Array(theirs.length + 1));
  for (let our = ours.length - 1; our >= 0; our--) {
    for (let their = theirs.length - 1; their >= 0; their--) {
      const paired = ours[our] === theirs[their] ? ours[our].length + worth[our + 1][their + 1] : 0;
      worth[our][their] = Math.max(paired, worth[our + 1][their], worth[our][their + 1]);
    }
  }

  let their = 0;
  return ours.map((line, our) => {
    if (!line) return false;
    for (; their < theirs.length; their++) {
      if (line === theirs[their]) {
        their++;
        return false;
      }
      if (worth[our + 1][their] >= worth[our][their + 1]) break;
    }
    return true;
  });
}
