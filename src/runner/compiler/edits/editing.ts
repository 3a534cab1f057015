import type { Parsed } from '../compile/parsed.ts';
import type { Path } from '../compile/tree.ts';
import type { Edit, Span } from './edit.ts';
import type { Vocabulary } from './vocabulary.ts';

/** One kind of edit. It gives those that apply at a node. */
export type Kind = (path: Path, code: Editing) => Edit[];

/** The reader's code, and the ways to change a part of it. */
export class Editing {
  readonly text: string;
  readonly words: Vocabulary;

  constructor({ text }: Parsed, words: Vocabulary) {
    this.text = text;
    this.words = words;
  }

  textOf({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** An edit for each of the texts that is not there already. */
  replace({ start, end }: Span, texts: string[]): Edit[] {
    const place = { start, end };
    const others = [...new Set(texts)].filter((text) => text !== this.textOf(place));
    return others.map((text) => ({ place, splices: [{ start, end, text }] }));
  }

  /** Leaves what is between the ends alone, as it may hold types or guards. */
  wrap({ start, end }: Span, before: string, after: string): Edit {
    const place = { start, end };
    if (end - start === 1) return this.replace(place, [before + this.text[start] + after])[0];
    const first = { start, end: start + 1, text: before + this.text[start] };
    const last = { start: end - 1, end, text: this.text[end - 1] + after };
    return { place, splices: [first, last] };
  }

  swap(a: Span, b: Span): Edit {
    return {
      place: { start: a.start, end: b.end },
      splices: [
        { start: a.start, end: a.end, text: this.textOf(b) },
        { start: b.start, end: b.end, text: this.textOf(a) },
      ],
    };
  }

  /** Where the operator is written. Only brackets and spaces can come between it and `after`. */
  operatorAt(operator: string, after: number): Span {
    const start = this.text.indexOf(operator, after);
    return { start, end: start + operator.length };
  }

  /** The span with a pair of brackets that stands right round it, if there is one. */
  bracketsRound({ start, end }: Span): Span | undefined {
    let [before, after] = [start - 1, end];
    while (/\s/.test(this.text[before])) before--;
    while (/\s/.test(this.text[after])) after++;
    const isRound = this.text[before] === '(' && this.text[after] === ')';
    return isRound ? { start: before, end: after + 1 } : undefined;
  }
}
