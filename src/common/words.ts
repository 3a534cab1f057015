export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One thing to say, in every language. */
export type Words = Record<Language, string>;

/** A plain string is the same in every language, like a digit or an arrow. */
export type Label = Words | string;

export function say(label: Label, language: Language): string {
  return typeof label === 'string' ? label : label[language];
}
