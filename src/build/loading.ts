import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { filesIn, pagesIn } from './built-site.ts';

const anyOf = (...paths: string[]): RegExp =>
  new RegExp(paths.join('|').replaceAll('/', '[\\\\/]'));

/**
 * Left alone, a lesson loads as some forty small files, and on a school's line each costs a round
 * trip. These gather them by when they are needed. `$initial` leaves out what loads on demand.
 */
export const SCRIPT_GROUPS = [
  {
    name: 'site',
    priority: 3,
    tags: ['$initial' as const],
    test: anyOf(
      'preload-helper',
      'src/components/site/[a-z-]+\\.ts',
      'src/(render|browser)/',
      'src/components/game/(clock|screen)',
      'src/storage/(settings|exercise-work)',
      'src/content/strings/site',
    ),
  },
  {
    name: 'lab',
    priority: 2,
    tags: ['$initial' as const],
    test: anyOf(
      'src/(features/lab|components/(game|editor|figures))/(?!.*\\.(element|astro|css))',
      'src/runner/host/(sandbox|connection)',
    ),
  },
  { name: 'compiler', priority: 1, test: anyOf('src/runner/host/compiler\\.ts') },
];

/** Scripts, and all that they import without waiting to be asked. */
function withImports(assets: string, scripts: string[]): Set<string> {
  const found = new Set(scripts);
  for (const script of found) {
    const code = readFileSync(join(assets, script), 'utf8');
    for (const [, name] of code.matchAll(/(?:from|import)"\.\/([^"]+\.js)"/g)) found.add(name);
  }
  return found;
}

/** Names every script that a page will need in its head, so none waits for another to find it. */
export function preloadScripts(base: string): AstroIntegration {
  return {
    name: 'preload-scripts',
    hooks: {
      'astro:build:done'({ dir }) {
        const site = fileURLToPath(dir);
        const assets = join(site, '_astro');
        const language = filesIn(assets).filter((file) => file.startsWith('compiler.'));
        const sizeOf = (name: string): number => statSync(join(assets, name)).size;
        for (const { path, html } of pagesIn(site)) {
          const own = [...html.matchAll(/<script type="module" src="[^"]*_astro\/([^"]+)"/g)].map(
            ([, name]) => name,
          );
          const needed = withImports(assets, own);
          const later = html.includes('<tgl-lab') ? withImports(assets, language) : [];
          // Largest first: the line would idle while tiny scripts held all six connections.
          const links = [...new Set([...needed, ...later])]
            .sort((a, b) => sizeOf(b) - sizeOf(a))
            .map((name) => `<link rel="modulepreload" href="${base}_astro/${name}">`);
          writeFileSync(
            join(site, path, 'index.html'),
            html.replace('</head>', `${links.join('')}</head>`),
          );
        }
      },
    },
  };
}
