import { createHighlighterCore, type HighlighterCore, type ThemeRegistration } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import typescript from 'shiki/langs/typescript.mjs';

/** Shiki with TypeScript alone, and no WebAssembly. */
export function createHighlighter(themes: ThemeRegistration[]): Promise<HighlighterCore> {
  return createHighlighterCore({
    themes,
    langs: [typescript],
    engine: createJavaScriptRegexEngine(),
  });
}
