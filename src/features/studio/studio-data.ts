import type { Language } from '#common/words.ts';

/** What the build puts in the page. */
export interface StudioData {
  language: Language;
  firstGame: string;
  declarations: string;
}
