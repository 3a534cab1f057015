import { tokenize } from '#components/code/tokenize.ts';
import { lineStart } from '#runner/compiler/compile/lines.ts';
import type { Edit, Span } from '../edit.ts';

const STEP = '  ';

function indentationAt(code: string, offset: number): string {
  return code.slice(lineStart(code, offset), offset).replace(/[^ \t].*/s, '');
}

/** The offsets of the brackets that are still open at the end of `code`. */
function openBrackets(code: string): number[] {
  const open: number[] = [];
  let offset = 0;
  for (const { kind, text } of tokenize(code)) {
    for (let index = 0; kind === 'plain' && index < text.length; index++) {
      if ('([{'.includes(text[index])) open.push(offset + index);
      if (')]}'.includes(text[index])) open.pop();
    }
    offset += text.length;
  }
  return open;
}

/** Enter: the new line keeps its depth, or goes one deeper inside a bracket just opened. */
export function newLine(code: string, { start, end }: Span): Edit {
  const indentation = indentationAt(code, start);
  const opener = openBrackets(code.slice(0, start)).at(-1) ?? -1;
  if (opener < lineStart(code, start)) return { start, end, text: `\n${indentation}` };

  const inside = `\n${indentation}${STEP}`;
  const caret = start + inside.length;
  const closer = /^[)\]}]/.test(code.slice(end)) ? `\n${indentation}` : '';
  return { start, end, text: inside + closer, select: { start: caret, end: caret } };
}

/** Any typed symbol. A closing bracket that starts a line goes back under its opener's line. */
export function typeSymbol(code: string, { start, end }: Span, symbol: string): Edit {
  const from = lineStart(code, start);
  const startsLine = /^[)\]}]$/.test(symbol) && code.slice(from, start).trim() === '';
  const opener = startsLine ? openBrackets(code.slice(0, start)).at(-1) : undefined;
  if (opener === undefined) return { start, end, text: symbol };
  return { start: from, end, text: indentationAt(code, opener) + symbol };
}

function changeLines(code: string, selection: Span, change: (line: string) => string): Edit {
  const start = lineStart(code, selection.start);
  // A selection that ends at the very start of a line leaves that line out.
  const last = Math.max(selection.start, selection.end - 1);
  const end = `${code}\n`.indexOf('\n', last);
  const text = code.slice(start, end).split('\n').map(change).join('\n');
  const caret = Math.max(start, selection.start + text.length - (end - start));
  const isCaret = selection.start === selection.end;
  const select = isCaret ? { start: caret, end: caret } : { start, end: start + text.length };
  return { start, end, text, select };
}

/** Tab: two spaces at the caret, or before every selected line. */
export function indent(code: string, selection: Span): Edit {
  if (selection.start === selection.end) return { ...selection, text: STEP };
  return changeLines(code, selection, (line) => (line ? STEP + line : line));
}

/** Shift+Tab. */
export function outdent(code: string, selection: Span): Edit {
  return changeLines(code, selection, (line) => line.replace(/^( {1,2}|\t)/, ''));
}
