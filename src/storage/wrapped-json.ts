/** Mail and chat break long lines, and often drop the space at which they break. */

const STRING_OR_SPACE = /"[^"\\]*(?:\\[\r\n]*[^][^"\\]*)*"?|\s+/g;
const ESCAPED_SPACE = /[^\\](?:\\\\)*\\u0020/;
/** What Notepad's word wrap saves. It drops nothing. */
const NOTEPAD_BREAK = '\r\r\n';
/** So many breaks in one column were made by counting characters, not by looking for spaces. */
const ENOUGH_IN_ONE_COLUMN = 5;

/** Once the strings in some JSON hold no spaces, no wrapping can change them. */
export function escapeSpaces(json: string): string {
  return json.replace(STRING_OR_SPACE, (part) =>
    part.startsWith('"') ? part.replaceAll(' ', '\\u0020') : part,
  );
}

interface Break {
  column: number;
  keptItsSpace: boolean;
}

function breaksInStrings(json: string): Break[] {
  const breaks: Break[] = [];
  let lineStart = 0;
  for (const { 0: part, index: partStart } of json.matchAll(STRING_OR_SPACE)) {
    for (const { 0: ending, index } of part.matchAll(/[\r\n]+/g)) {
      const [start, end] = [partStart + index, partStart + index + ending.length];
      const keptItsSpace = ending === NOTEPAD_BREAK || json[start - 1] === ' ' || json[end] === ' ';
      if (part.startsWith('"')) breaks.push({ column: start - lineStart, keptItsSpace });
      lineStart = end;
    }
  }
  return breaks;
}

function droppedNothing(breaks: Break[]): boolean {
  const widest = breaks.reduce((most, { column }) => Math.max(most, column), 0);
  const counted = breaks.filter(({ column }) => column === widest).length >= ENOUGH_IN_ONE_COLUMN;
  return breaks.every(({ column, keptItsSpace }) => keptItsSpace || (counted && column === widest));
}

/** Takes away any greeting, and joins broken lines. `exact` is false if spaces may have been lost. */
export function unwrap(text: string): { json: string; exact: boolean } {
  const json = text.slice(Math.max(text.search(/\{\s*"/), 0), text.lastIndexOf('}') + 1);
  const bare = json.replace(/\s/g, '');
  if (ESCAPED_SPACE.test(bare)) return { json: bare, exact: true };
  return {
    json: json.replace(STRING_OR_SPACE, (part) =>
      part.startsWith('"') ? part.replace(/[\r\n]/g, '') : '',
    ),
    exact: droppedNothing(breaksInStrings(json)),
  };
}
