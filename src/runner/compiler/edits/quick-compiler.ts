import { unwrapExports } from '../compile/exports.ts';
import type { Parsed } from '../compile/parsed.ts';
import { hiddenName, programCode } from '../compile/translate.ts';
import { isFunction, isLoop } from '../compile/tree.ts';
import { spliced, type Edit } from './edit.ts';

/** Many edits make a loop endless, so a call gets only this many beyond the meter's first grant. */
const EXTRA_STEPS = 2000;

/**
 * Gives the program's code with any one edit made. Parsing each would be far too slow, so the code
 * is translated once, with guards that no edit disturbs, and edits are spliced into the result.
 */
export function quickCompiler(parsed: Parsed, name: string): (edit: Edit) => string {
  const { output } = parsed;
  const meter = hiddenName(parsed);
  const entry = unwrapExports(parsed, name, `${meter}default`);
  const step = `if(--${meter}.left<-${EXTRA_STEPS})throw 0;`;
  for (const { node } of parsed.paths) {
    if (isLoop(node)) output.wrap(node.body, `{${step}`, '}');
    if (isFunction(node) && node.body.type === 'BlockStatement') {
      output.close(node.body.start + 1, step);
    }
  }
  const pieces = output.pieces();
  const body = pieces.join('');
  let length = 0;
  // A character of the source comes last in its piece.
  const ends = pieces.map((piece) => (length += piece.length));

  return ({ splices }) => {
    const moved = splices.map(({ start, end, text }) => ({
      start: ends[start] - 1,
      end: ends[end - 1],
      text,
    }));
    return programCode(spliced(body, moved), meter, entry);
  };
}
