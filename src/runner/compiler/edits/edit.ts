export interface Span {
  start: number;
  end: number;
}

/** New text for a span, which is never empty. */
export interface Splice extends Span {
  text: string;
}

/** One small change to the reader's code. */
export interface Edit {
  /** What to point at. */
  place: Span;
  /** In the order of the text. */
  splices: Splice[];
}

export function spliced(text: string, splices: Splice[]): string {
  return splices.reduceRight(
    (result, splice) => result.slice(0, splice.start) + splice.text + result.slice(splice.end),
    text,
  );
}
