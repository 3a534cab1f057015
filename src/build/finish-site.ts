import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { LANGUAGES } from '#common/words.ts';
import { BASE_PATH_FILE } from '../../cli/server.js';
import { pagesIn } from './built-site.ts';
import { offlineEdition } from './offline/edition.ts';
import { indexPage } from './search/index-page.ts';
import type { SiteAddress } from './site-address.ts';
import { sitemap } from './sitemap.ts';

/** Adds what is made from the built pages: the search index, the offline edition and the sitemap. */
export function finishSite({ origin, base }: SiteAddress): AstroIntegration {
  let root = '';
  return {
    name: 'finish-site',
    hooks: {
      'astro:config:done'({ config }) {
        root = fileURLToPath(config.root);
      },
      async 'astro:build:done'({ dir, logger }) {
        const started = performance.now();
        const site = fileURLToPath(dir);
        const pages = pagesIn(site);
        function write(file: string, text: string): void {
          mkdirSync(dirname(join(site, file)), { recursive: true });
          writeFileSync(join(site, file), text);
          logger.info(`${file} (${Math.ceil(Buffer.byteLength(text) / 1000)} kB)`);
        }

        for (const language of LANGUAGES) {
          const own = pages.filter(({ path }) => path.startsWith(`${language}/`));
          write(`search/${language}.json`, JSON.stringify(own.map(indexPage)));
        }
        write('tiny-game-lab.html', await offlineEdition(root, site, base));
        if (base !== '/') write(BASE_PATH_FILE, base);
        if (origin) {
          write(
            'sitemap.xml',
            sitemap(
              origin + base,
              pages.map(({ path }) => path),
            ),
          );
          write(
            'robots.txt',
            `User-agent: *\nDisallow: ${base}tiny-game-lab.html\n\nSitemap: ${origin}${base}sitemap.xml\n`,
          );
        }
        logger.info(`Completed in ${Math.round(performance.now() - started)}ms.`);
      },
    },
  };
}
