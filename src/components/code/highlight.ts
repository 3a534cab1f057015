import { createHighlighter } from './highlighter.ts';
import { codeTheme } from './theme.ts';

const THEME = 'tiny-game-lab';
const highlighter = createHighlighter([codeTheme(THEME, 'light', (name) => `var(--${name})`)]);

/** A listing, for the build: a `pre.code` with one `.line` a line, which code.css styles. */
export async function highlight(code: string): Promise<string> {
  return (await highlighter).codeToHtml(code.trimEnd(), {
    lang: 'typescript',
    theme: THEME,
    // On a busy machine Shiki would give up on a line, and leave the rest of it plain.
    tokenizeTimeLimit: 0,
    transformers: [
      {
        pre(node) {
          node.properties = { class: 'code', translate: 'no', tabindex: 0 };
        },
      },
    ],
  });
}
