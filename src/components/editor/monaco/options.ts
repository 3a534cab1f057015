import type { editor } from './monaco.ts';

/** Monaco laid out like the light editor, and typing nothing that the reader did not. */
export const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  // A real textarea, which input methods, screen readers and the page's own keys all know.
  editContext: false,
  fixedOverflowWidgets: true,

  lineNumbersMinChars: 3,
  lineDecorationsWidth: 8,
  padding: { top: 8, bottom: 8 },
  folding: false,
  minimap: { enabled: false },
  overviewRulerLanes: 0,
  overviewRulerBorder: false,
  renderLineHighlight: 'none',
  scrollBeyondLastLine: false,
  scrollBeyondLastColumn: 0,
  scrollbar: {
    alwaysConsumeMouseWheel: false,
    verticalScrollbarSize: 8,
    horizontalScrollbarSize: 8,
    useShadows: false,
  },

  tabSize: 2,
  detectIndentation: false,
  autoIndent: 'full',
  autoClosingBrackets: 'never',
  autoClosingQuotes: 'never',
  autoSurround: 'never',
  acceptSuggestionOnEnter: 'off',
  acceptSuggestionOnCommitCharacter: false,
  wordBasedSuggestions: 'off',
  quickSuggestions: { other: 'on', comments: 'off', strings: 'off' },
  suggest: { showInlineDetails: false, filterGraceful: false },
  hover: { above: false },

  // Stray characters are ours to mark, and only outside strings and comments.
  renderControlCharacters: false,
  unusualLineTerminators: 'off',
  unicodeHighlight: {
    ambiguousCharacters: false,
    invisibleCharacters: false,
    nonBasicASCII: false,
  },
};

/** The font that the page's CSS gives `host`, which Monaco needs as numbers. */
export function fontOf(host: HTMLElement): editor.IEditorOptions {
  const style = getComputedStyle(host);
  return {
    fontFamily: style.fontFamily,
    fontSize: parseFloat(style.fontSize),
    lineHeight: parseFloat(style.lineHeight),
    letterSpacing: parseFloat(style.letterSpacing) || 0,
  };
}
