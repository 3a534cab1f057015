/** A stretch of the code, as offsets. */
export interface Span {
  start: number;
  end: number;
}

/** Puts `text` in place of a stretch of the code. */
export interface Edit extends Span {
  text: string;
  /** What is selected afterwards. Without it, the caret follows the text. */
  select?: Span;
}

/** The one small edit that turns `before` into `after`, so that the view need not jump. */
function editBetween(before: string, after: string): Edit {
  const limit = Math.min(before.length, after.length);
  let head = 0;
  while (head < limit && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < limit && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  // An emoji is two units, and an edit must not come between them.
  if (/[\ud800-\udbff]/.test(before.charAt(head - 1))) head--;
  if (tail > 0 && /[\udc00-\udfff]/.test(before.charAt(before.length - tail))) tail--;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}

/** Where a caret belongs once `edit` is made: as far from its line's end, if that line is still there. */
function caretAfter(before: string, { start, end, text }: Edit, caret: number): number {
  if (caret <= start) return caret;
  if (caret >= end) return caret + text.length - (end - start);
  const line = before.slice(start, caret).split('\n').length;
  const lines = text.split('\n').slice(0, line);
  const rest = before.slice(caret, end).split('\n')[0].length;
  return start + lines.join('\n').length - Math.min(rest, lines[lines.length - 1].length);
}

/** Replaces all of the code, and leaves the caret as near as can be to where it was. */
export function replacement(before: string, after: string, caret: number): Edit {
  const edit = editBetween(before, after.replace(/\r\n?/g, '\n'));
  const place = caretAfter(before, edit, caret);
  return { ...edit, select: { start: place, end: place } };
}
