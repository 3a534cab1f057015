import { LANGUAGES } from '#common/words.ts';
import { siteStrings } from '#content/strings/site.ts';

/** The same page in each language, as hreflang tags and paths from the site's root. */
export function translationsOf(path: string): { hreflang: string; path: string }[] {
  const rest = path.split('/').slice(1).join('/');
  return [
    ...LANGUAGES.map((language) => ({
      hreflang: siteStrings[language].htmlLanguage,
      path: `${language}/${rest}`,
    })),
    // The root picks the reader's language; deeper pages fall back on English.
    { hreflang: 'x-default', path: rest === '' ? '' : `en/${rest}` },
  ];
}
