import { shikiToMonaco } from '@shikijs/monaco';
import { paletteFor, type Theme } from '#common/palette.ts';
import { createHighlighter } from '#components/code/highlighter.ts';
import { codeTheme } from '#components/code/theme.ts';
import { editor, languages } from './monaco.ts';

export const LANGUAGE = 'typescript';
const THEMES: Theme[] = ['light', 'dark'];
// Shiki compiles each pattern when it first needs it. This has it do so before the swap.
const WARM_UP = 'function f(a: B[]): C { for (let i = 0; i < a.b; i++) if (g(i)) return [{ a }]; }';

function monacoTheme(theme: Theme): ReturnType<typeof codeTheme> {
  const palette = paletteFor(theme);
  const base = codeTheme(`lab-${theme}`, theme, (name) => palette[name]);
  const colors = {
    ...base.colors,
    'editor.selectionBackground': `${palette.blue}59`,
    'editor.inactiveSelectionBackground': `${palette.blue}33`,
    'editorCursor.foreground': palette.ink,
    'editorLineNumber.foreground': palette.muted,
    'editorLineNumber.dimmedForeground': palette.muted,
    'editorLineNumber.activeForeground': palette.ink,
    'editorIndentGuide.background1': palette.line,
    // Brackets are ink at every depth, as in listings, and only one with no partner stands out.
    ...Object.fromEntries(
      [1, 2, 3].map((depth) => [`editorBracketHighlight.foreground${depth}`, palette.ink]),
    ),
    'editorBracketHighlight.unexpectedBracket.foreground': palette['red-text'],
    'editorError.foreground': palette[theme === 'light' ? 'red-deep' : 'red'],
    'editorWidget.background': palette.paper,
    'editorWidget.foreground': palette.ink,
    'editorWidget.border': palette.grey,
    'editorSuggestWidget.selectedBackground': palette['blue-soft'],
    'editorSuggestWidget.selectedForeground': palette.ink,
    'editorSuggestWidget.selectedIconForeground': palette.ink,
    'editorSuggestWidget.highlightForeground': palette['blue-text'],
    'editorSuggestWidget.focusHighlightForeground': palette['blue-text'],
    'editorHoverWidget.highlightForeground': palette['blue-text'],
    'menu.background': palette.paper,
    'menu.foreground': palette.ink,
    'scrollbar.shadow': '#00000000',
    focusBorder: '#00000000',
  };
  return { ...base, colors };
}

async function register(): Promise<void> {
  const highlighter = await createHighlighter(THEMES.map(monacoTheme));
  highlighter.codeToTokensBase(WARM_UP, { lang: LANGUAGE, theme: 'lab-light' });
  languages.register({ id: LANGUAGE });
  languages.setLanguageConfiguration(LANGUAGE, {
    comments: { lineComment: '//', blockComment: ['/*', '*/'] },
    brackets: [
      ['{', '}'],
      ['[', ']'],
      ['(', ')'],
    ],
  });
  shikiToMonaco(highlighter, { editor, languages } as Parameters<typeof shikiToMonaco>[1], {
    tokenizeTimeLimit: 0,
  });
}

let registered: Promise<void> | undefined;

/** Teaches Monaco our grammar and themes, once a page. */
export function setUpLanguage(): Promise<void> {
  return (registered ??= register());
}

export function usePageTheme(): void {
  editor.setTheme(document.documentElement.dataset.theme === 'dark' ? 'lab-dark' : 'lab-light');
}
