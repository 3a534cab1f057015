import { Readable } from 'node:stream';
import { SitemapStream, streamToPromise } from 'sitemap';
import { translationsOf } from './translations.ts';

/** `root` is the site's whole address. */
export function sitemap(root: string, paths: string[]): Promise<Buffer> {
  const entries = paths.map((path) => ({
    url: root + path,
    links: translationsOf(path).map((other) => ({ lang: other.hreflang, url: root + other.path })),
  }));
  return streamToPromise(Readable.from(entries).pipe(new SitemapStream()));
}
