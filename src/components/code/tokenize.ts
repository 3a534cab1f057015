export type TokenKind = 'plain' | 'comment' | 'keyword' | 'function' | 'type' | 'value' | 'string';

export interface Token {
  kind: TokenKind;
  text: string;
}

const KEYWORD =
  /^(as|async|await|break|case|catch|class|const|continue|declare|default|delete|do|else|enum|export|extends|finally|for|function|if|import|in|instanceof|interface|keyof|let|new|of|readonly|return|satisfies|switch|this|throw|try|typeof|var|while|yield)$/;
const VALUE = /^(true|false|null|undefined|NaN|Infinity)$/;
const BUILT_IN_TYPE = /^(number|string|boolean|void|any|unknown|never)$/;

// A comment, a string, a number, a word, or else any one character. Unclosed ones count too.
const PIECE =
  /(\/\/.*|\/\*[^]*?(?:\*\/|$))|("(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)|(\d\w*(?:\.\d\w*)?)|([\p{L}_$][\p{L}\d_$]*)|[^]/uy;
// From a backtick, or the brace that ends a gap, to the next gap or the closing backtick.
const TEMPLATE_TEXT = /[`}](?:\\[^]|[^\\])*?(?:`|\$\{|\\?$)/y;

function kindOfWord(word: string, before: string, after: string): TokenKind {
  const isCalled = /^(<[\w [\],|]+>)? *\(/.test(after);
  if (/(^|[^.])\.$/.test(before)) return isCalled ? 'function' : 'plain';
  if (KEYWORD.test(word)) return 'keyword';
  if (word === 'type' && /^ +\w/.test(after)) return 'keyword';
  if (word === 'from' && /^ +['"]/.test(after)) return 'keyword';
  if (VALUE.test(word)) return 'value';
  if (isCalled) return 'function';
  if (BUILT_IN_TYPE.test(word) && /(: |\| |> |<)$/.test(before)) return 'type';
  return /^[A-Z].*[a-z]/.test(word) && !after.startsWith('.') ? 'type' : 'plain';
}

function matchAt(pattern: RegExp, code: string, start: number): string[] {
  pattern.lastIndex = start;
  return pattern.exec(code) ?? [code[start]];
}

function tokenAt(code: string, start: number): Token {
  const [text, comment, string, number, word] = matchAt(PIECE, code, start);
  if (comment) return { kind: 'comment', text };
  if (string) return { kind: 'string', text };
  if (number) return { kind: 'value', text };
  if (!word) return { kind: 'plain', text };
  const end = start + text.length;
  const before = code.slice(Math.max(0, start - 2), start);
  return { kind: kindOfWord(word, before, code.slice(end, end + 40)), text };
}

/** Splits TypeScript, however broken, into tokens that Shiki would colour the same way. */
export function tokenize(code: string): Token[] {
  const tokens: Token[] = [];
  const openBraces: ('block' | 'gap')[] = [];
  for (let start = 0; start < code.length;) {
    const first = code[start];
    if (first === '{') openBraces.push('block');
    const inTemplate = first === '`' || (first === '}' && openBraces.pop() === 'gap');
    const token: Token = inTemplate
      ? { kind: 'string', text: matchAt(TEMPLATE_TEXT, code, start)[0] }
      : tokenAt(code, start);
    if (inTemplate && token.text.endsWith('${')) openBraces.push('gap');
    start += token.text.length;

    const last = tokens.at(-1);
    if (last?.kind === token.kind) last.text += token.text;
    else tokens.push(token);
  }
  return tokens;
}

/** The same tokens, a list for each line. */
export function tokenizeLines(code: string): Token[][] {
  const lines: Token[][] = [[]];
  for (const { kind, text } of tokenize(code)) {
    text.split('\n').forEach((part, index) => {
      if (index > 0) lines.push([]);
      if (part) lines[lines.length - 1].push({ kind, text: part });
    });
  }
  return lines;
}
