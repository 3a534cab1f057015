import type { Parsed } from '../compile/parsed.ts';

/** What an edit may write: things that are in the reader's code, or in the model answer. */
export interface Vocabulary {
  numbers: string[];
  strings: string[];
  fields: string[];
  /** Such as `piece.length` and `at.row`. */
  terms: string[];
}

const TERM = /^\w+(\[\w+\])?\.\w+$/;

export function vocabularyOf(programs: Parsed[]): Vocabulary {
  const numbers = new Set(['0', '1']);
  const strings = new Set<string>();
  const fields = new Set<string>();
  const terms = new Set<string>();
  for (const { paths, text } of programs) {
    for (const { node, key } of paths) {
      const written = text.slice(node.start, node.end);
      if (node.type === 'Literal' && typeof node.value === 'number') numbers.add(written);
      if (node.type === 'Literal' && typeof node.value === 'string') strings.add(written);
      if (node.type !== 'MemberExpression' || node.computed || key === 'callee') continue;
      fields.add(text.slice(node.property.start, node.end));
      if (TERM.test(written)) terms.add(written);
    }
  }
  return { numbers: [...numbers], strings: [...strings], fields: [...fields], terms: [...terms] };
}
