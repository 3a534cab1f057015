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

/** `root` is the site's whole address. Paths hold nothing that XML needs escaped. */
export function sitemap(root: string, paths: string[]): string {
  const entries = paths.map((path) => {
    const links = translationsOf(path).map(
      (other) =>
        `<xhtml:link rel="alternate" hreflang="${other.hreflang}" href="${root}${other.path}"/>`,
    );
    return `<url><loc>${root}${path}</loc>${links.join('')}</url>`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${entries.join('\n')}
</urlset>
`;
}
