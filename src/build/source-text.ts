import type { Language } from '#common/words.ts';

const IMPORT = /^import\s[^;]*;\n/gm;
const FOR_TOOLS = /^[ \t]*\/\/ (#(end)?region|@ts-expect-error|prettier-ignore).*\n?/gm;
const LANGUAGE_COMMENT = /^([ \t]*\/\/ )(en|zh): ?(.*\n)/gm;
/** A line's first string, and its Chinese in a comment at the end: `text('Hi'); // zh: '你好'`. */
const TRANSLATED_STRING = /'[^'\n]*'(.*) \/\/ zh: ('.*')$/gm;

function dedent(code: string): string {
  const indents = code.match(/^ *(?=\S)/gm) ?? [];
  const least = Math.min(...indents.map((indent) => indent.length));
  return code.replace(new RegExp(`^ {0,${Number.isFinite(least) ? least : 0}}`, 'gm'), '');
}

/** Keeps the comments and strings of one language, and drops the other's. */
export function inLanguage(source: string, language: Language): string {
  return source
    .replaceAll('\r\n', '\n')
    .replace(LANGUAGE_COMMENT, (_, start: string, tag: string, rest: string) =>
      tag === language ? start + rest : '',
    )
    .replace(TRANSLATED_STRING, (whole, rest: string, chinese: string) =>
      language === 'zh' ? chinese + rest : whole.slice(0, whole.lastIndexOf(' // zh: ')),
    );
}

/** A real source file as a reader sees it: no imports or exports, and one language's comments. */
export function forReader(source: string, language: Language): string {
  const code = inLanguage(source, language)
    .replace(IMPORT, '')
    .replace(FOR_TOOLS, '')
    .replace(/^export /gm, '')
    // A beginner's functions do not say that they return nothing.
    .replaceAll('): void {', ') {');
  return `${dedent(code).trim()}\n`;
}

/** The lines between `// #region name` and the next `// #endregion`. */
export function regionOf(source: string, name: string): string | undefined {
  return new RegExp(`// #region ${name}\\r?\\n([^]*?)[ \\t]*// #endregion`).exec(source)?.[1];
}
