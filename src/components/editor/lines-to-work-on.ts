/**
 * The lines to bring into view, in turn, in code that the reader has not touched: its end, and then
 * its comments, which in a starter say what to do. The function's head is the least missed.
 */
export function linesToWorkOn(code: string): number[] {
  const lines = code.trimEnd().split('\n');
  const comments = lines.flatMap((line, index) => (/^\s+\/\//.test(line) ? [index + 1] : []));
  return comments.length === 0 ? [] : [lines.length, comments[0], comments[comments.length - 1]];
}
