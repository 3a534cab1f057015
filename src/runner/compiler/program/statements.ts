import { parse } from '../compile/parse.ts';
import { namesIn } from '../compile/tree.ts';

/** One statement at the top level of a program. */
export interface Statement {
  /** Those that it declares. */
  names: string[];
  text: string;
  start: number;
  end: number;
}

/** The parser leaves types out, so these are found by their look. */
const TYPE = /^type \w+ = (.*;|[^]*?\n\};)$/gm;

/** In order. It throws what `parse` throws. */
export function statementsOf(source: string): Statement[] {
  const code = parse(source)
    .tree.body.filter(({ type }) => type !== 'EmptyStatement')
    .map((node) => ({ ...node, names: namesIn(node).map(({ name }) => name) }));
  const types = [...source.matchAll(TYPE)]
    .map(({ index, 0: text }) => ({ names: [], start: index, end: index + text.length }))
    .filter((type) => !code.some(({ start, end }) => start < type.start && type.start < end));
  return [...code, ...types]
    .sort((a, b) => a.start - b.start)
    .map(({ names, start, end }) => ({ names, start, end, text: source.slice(start, end) }));
}

export function namesOf(statements: Statement[]): string[] {
  return statements.flatMap(({ names }) => names);
}

export function declaring(name: string, statements: Statement[]): Statement | undefined {
  return statements.find(({ names }) => names.includes(name));
}

export function replaced(source: string, { start, end }: Statement, text: string): string {
  return source.slice(0, start) + text + source.slice(end);
}

/** Puts each declaration of `others` in the place of the one with the same name. */
export function withStatements(source: string, others: string): string {
  return statementsOf(others).reduce((code, { names: [name], text }) => {
    const there = declaring(name, statementsOf(code));
    if (!there) throw new Error(`The program has no "${name}" to replace.`);
    return replaced(code, there, text);
  }, source);
}
