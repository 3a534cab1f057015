import { lineEnd, lineStart } from '#runner/compiler/compile/lines.ts';
import { spliced, type Edit, type Span } from '#runner/compiler/edits/edit.ts';

/** A line or two of code, and the offsets in it to mark. */
export interface Excerpt {
  code: string;
  marked: Set<number>;
}

/** The whole lines that the spans touch, less the first one's indentation. */
function excerptOf(source: string, spans: Span[]): Excerpt {
  const from = lineStart(source, spans[0].start);
  const lines = source.slice(from, lineEnd(source, spans[spans.length - 1].end));
  const start = from + lines.length - lines.trimStart().length;
  const offsets = spans.flatMap((span) =>
    Array.from({ length: span.end - span.start }, (_, index) => span.start - start + index),
  );
  return { code: lines.trim(), marked: new Set(offsets) };
}

export function beforeEdit(source: string, { place }: Edit): Excerpt {
  return excerptOf(source, [place]);
}

export function afterEdit(source: string, { splices }: Edit): Excerpt {
  let growth = 0;
  const written = splices.map(({ start, end, text }) => {
    const span = { start: start + growth, end: start + growth + text.length };
    growth += text.length - (end - start);
    return span;
  });
  return excerptOf(spliced(source, splices), written);
}
