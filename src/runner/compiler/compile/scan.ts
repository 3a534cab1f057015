import { blank } from './lines.ts';

/** A comment, string, regular expression or piece of template text: not code, whatever is in it. */
export interface Literal {
  kind: 'comment' | 'string' | 'template' | 'regex';
  /** The inside, without the quotes or the slashes. */
  from: number;
  to: number;
  closed: boolean;
}

const QUOTE_FAMILIES = ['"“”„＂', "'‘’＇"];
const OPENER = /\/\/|／／|、、|\/\*|["“”„＂'‘’＇`｀/{}｛｝]/g;
const LINE_END = /[\r\n]|$/g;
const REGEX_BODY = /(?:[^\\/[\r\n]|\\.|\[(?:[^\\\]\r\n]|\\.){0,200}\]){1,400}(?=\/)/y;
const BEFORE_REGEX = /(?:^|[(（,，=:：[&|?？{;；>]|[^\w)\]]!|\b(?:return|typeof|case))\s*$/;

function search(pattern: RegExp, source: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(source);
}

/** The inside of the string that opens at `start`. Either of its quotes may be a curly one. */
function stringAt(source: string, start: number, family: string): Literal {
  const straight = family[0];
  const from = start + 1;
  let curly: number | undefined;
  let at = from;
  for (; at < source.length && source[at] !== '\n' && source[at] !== '\r'; at++) {
    if (source[at] === '\\') at += source.startsWith('\r\n', at + 1) ? 2 : 1;
    else if (source[at] === straight) break;
    else if (family.includes(source[at])) {
      curly ??= at;
      if (source[start] !== straight) break;
    }
  }
  // In `'a’ || key === 'b’`, the straight quote with a letter after it opens the next string.
  const endsStraight =
    source[at] === straight && !/^(?!in|as)\w/.test(source.slice(at + 1, at + 3));
  if (curly !== undefined && !endsStraight) {
    return { kind: 'string', from, to: curly, closed: true };
  }
  return { kind: 'string', from, to: Math.min(at, source.length), closed: source[at] === straight };
}

function templateAt(source: string, from: number, closers: string): Literal {
  let to = from;
  while (to < source.length && !closers.includes(source[to]) && !source.startsWith('${', to)) {
    to += source[to] === '\\' ? 2 : 1;
  }
  return { kind: 'template', from, to: Math.min(to, source.length), closed: to < source.length };
}

/** Finds what is not code without parsing, so it works on code that is broken or half typed. */
export function findLiterals(source: string): Literal[] {
  const literals: Literal[] = [];
  // For each open brace: the quotes that may end its template, or '' for an ordinary brace.
  const braces: string[] = [];
  let at = 0;

  function add(literal: Literal, closerLength: number): void {
    literals.push(literal);
    at = literal.to + (literal.closed ? closerLength : 0);
  }

  function addTemplate(closers: string): void {
    add(templateAt(source, at, closers), 1);
    if (source.startsWith('${', at - 1)) {
      braces.push(closers);
      at++;
    }
  }

  for (let match; (match = search(OPENER, source, at));) {
    const [mark] = match;
    const from = (at = match.index + mark.length);
    const family = QUOTE_FAMILIES.find((quotes) => quotes.includes(mark));
    if (mark === '/*') {
      const end = source.indexOf('*/', from);
      add({ kind: 'comment', from, to: end < 0 ? source.length : end, closed: end >= 0 }, 2);
    } else if (mark.length === 2) {
      const to = search(LINE_END, source, from)?.index ?? source.length;
      add({ kind: 'comment', from, to, closed: true }, 0);
    } else if (family) {
      add(stringAt(source, match.index, family), 1);
    } else if (mark === '`' || mark === '｀') {
      addTemplate(`\`${mark}`);
    } else if (mark === '/') {
      const before = source.slice(Math.max(0, match.index - 40), match.index);
      const body = BEFORE_REGEX.test(before) && search(REGEX_BODY, source, from);
      if (body) add({ kind: 'regex', from, to: from + body[0].length, closed: true }, 1);
    } else if (mark === '{' || mark === '｛') {
      braces.push('');
    } else {
      const closers = braces.pop();
      if (closers) addTemplate(closers);
    }
  }
  return literals;
}

/** The source with the inside of every literal blanked. Positions and lines stay as they were. */
export function codeOnly(source: string): string {
  let code = '';
  for (const { from, to } of findLiterals(source)) {
    code += source.slice(code.length, from) + blank(source.slice(from, to));
  }
  return code + source.slice(code.length);
}
