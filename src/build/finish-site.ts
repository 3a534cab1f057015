import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';
import { LICENCES_FILE, OFFLINE_FILE, SOURCE_FILE } from '#common/site-files.ts';
import { LANGUAGES } from '#common/words.ts';
import { CLASS_SERVER_FILE } from '../../cli/live-class.js';
import { BASE_PATH_FILE } from '../../cli/server.js';
import { pagesIn } from './built-site.ts';
import { classServerBundle } from './class-server-bundle.ts';
import { commandPackages, licencesFor, recordBundled } from './licences.ts';
import { bundleSite } from './offline/bundle.ts';
import { offlineEdition } from './offline/edition.ts';
import { savedGameBundle } from './saved-game-bundle.ts';
import { indexEntries } from './search/index-entries.ts';
import { indexPage } from './search/index-page.ts';
import type { SiteAddress } from './site-address.ts';
import { sitemap } from './sitemap.ts';
import { sourceArchive } from './source-archive.ts';

/** Adds the search index, the class server, the licences, the source, the offline edition and the sitemap. */
export function finishSite({ origin, base }: SiteAddress): AstroIntegration {
  const bundled: string[] = [];
  return {
    name: 'finish-site',
    hooks: {
      'astro:config:setup'({ updateConfig }) {
        const plugins = (): Plugin[] => [recordBundled(bundled)];
        updateConfig({ vite: { plugins: plugins(), worker: { plugins } } });
      },
      async 'astro:build:done'({ dir, logger }) {
        const site = fileURLToPath(dir);
        const pages = pagesIn(site);
        function write(file: string, content: string | Uint8Array): void {
          mkdirSync(dirname(join(site, file)), { recursive: true });
          writeFileSync(join(site, file), content);
          logger.info(`${file} (${Math.ceil(Buffer.byteLength(content) / 1000)} kB)`);
        }

        for (const language of LANGUAGES) {
          const own = pages.filter(({ path }) => path.startsWith(`${language}/`));
          write(
            `search/${language}.json`,
            JSON.stringify([...indexEntries(language), ...own.map(indexPage)]),
          );
        }
        const [offline, savedGame] = [await bundleSite(base), await savedGameBundle()];
        const classServer = await classServerBundle();
        write(CLASS_SERVER_FILE, classServer.script);
        const shipped = [
          ...classServer.modules,
          ...bundled,
          ...offline.modules,
          ...savedGame.modules,
          ...commandPackages(),
        ];
        // Hosts send text files with no charset. The byte-order mark tells browsers that it is UTF-8.
        write(LICENCES_FILE, `\uFEFF${licencesFor(shipped)}`);
        write(SOURCE_FILE, sourceArchive());
        write(OFFLINE_FILE, offlineEdition(site, offline));
        if (base !== '/') write(BASE_PATH_FILE, base);
        if (!origin) return;
        const paths = pages.map(({ path }) => path);
        write('sitemap.xml', await sitemap(origin + base, paths));
        // Crawlers look for this only at the root of a host.
        if (base === '/') {
          write(
            'robots.txt',
            `User-agent: *\nDisallow: /${OFFLINE_FILE}\n\nSitemap: ${origin}/sitemap.xml\n`,
          );
        }
      },
    },
  };
}
