import type { Language } from '#common/words.ts';

/** One area's interface strings. English sets the shape, so a missing Chinese one is a type error. */
export function defineStrings<Strings>(sets: {
  en: Strings;
  zh: NoInfer<Strings>;
}): Record<Language, Strings> {
  return sets;
}
