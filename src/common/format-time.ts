import type { Language } from './words.ts';

const LOCALES: Record<Language, string> = { en: 'en-GB', zh: 'zh-CN' };

/** The year is shown too: it is what gives a wrong clock away. */
export function formatTime(time: number | undefined, language: Language): string {
  if (!time) return '';
  return new Date(time).toLocaleString(LOCALES[language], {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}
