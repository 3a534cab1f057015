import type { ThemeRegistration } from 'shiki/core';
import type { ColourName, Theme } from '#common/palette.ts';
import type { TokenKind } from './tokenize.ts';

/** The palette colour of each kind of token. code.css gives its classes the same ones. */
export const TOKEN_COLOURS: Record<TokenKind, ColourName> = {
  plain: 'ink',
  comment: 'green-text',
  keyword: 'purple-text',
  function: 'blue-text',
  type: 'cyan-text',
  value: 'orange-text',
  string: 'pink-text',
};

const SCOPES: Record<TokenKind, string[]> = {
  plain: ['meta.template.expression', 'storage.type.function.arrow'],
  comment: ['comment', 'comment storage.type', 'comment entity.name.type'],
  keyword: [
    'keyword.control',
    'keyword.operator.new',
    'keyword.operator.expression',
    'storage',
    'variable.language',
  ],
  function: ['meta.function-call entity.name.function', 'meta.definition.function'],
  type: ['entity.name.type', 'support.type'],
  value: ['constant.numeric', 'constant.language', 'support.type.builtin'],
  string: ['string', 'punctuation.definition.template-expression'],
};

/** Our Shiki theme. Listings fill it with CSS variables, and Monaco with the colours themselves. */
export function codeTheme(
  name: string,
  type: Theme,
  colourOf: (name: ColourName) => string,
): ThemeRegistration {
  const kinds = Object.keys(SCOPES) as TokenKind[];
  return {
    name,
    type,
    colors: { 'editor.foreground': colourOf('ink'), 'editor.background': colourOf('card') },
    tokenColors: kinds.map((kind) => ({
      scope: SCOPES[kind],
      settings: { foreground: colourOf(TOKEN_COLOURS[kind]) },
    })),
  };
}
