import type { Language } from '#common/words.ts';
import { gameStrings } from '#content/strings/game.ts';
import type { Manual } from '#games/engine/game.ts';

/** A wide game has its controls below it, and not beside it. `aspect` is width over height. */
export function isWide(aspect: number): boolean {
  return aspect > 1.3;
}

export function stageLabel(manual: Manual, language: Language): string {
  return `${gameStrings[language].game}. ${manual.help[language].replaceAll('`', '')}`;
}
