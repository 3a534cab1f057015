import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { filesIn, pagesIn } from './built-site.ts';
import { sourceFiles } from './source-files.ts';

const [COMPILER, LINTER] = ['compiler', 'linter'];

const siteFiles = sourceFiles(
  'browser/address.ts',
  'browser/assets.ts',
  'browser/create-element.ts',
  'browser/define-element.ts',
  'browser/find-child.ts',
  'browser/input-method.ts',
  'browser/mount-view.ts',
  'browser/page-data.ts',
  'browser/watch-sight.ts',
  'common/clamp.ts',
  'components/reference/look-up.ts',
  'components/site/*.ts',
  'components/game/clock.ts',
  'components/game/screen.ts',
  'render/canvas.ts',
  'render/escape.ts',
  'storage/next-pupil.ts',
  'storage/settings.ts',
  'storage/exercise-work.ts',
  'content/strings/progress.ts',
);
const labFiles = sourceFiles(
  'features/lab/**/*.{ts,tsx}',
  'components/editor/**/*.{ts,tsx}',
  'components/game/**/*.{ts,tsx}',
  'components/lesson/lesson-data.ts',
  'components/lesson/part-ids.ts',
  'components/lesson/workbench-handle.ts',
  'runner/host/sandbox.ts',
  'runner/host/connection.ts',
  'runner/host/frame.ts',
  'runner/host/lasting-connection.ts',
)
  .filter((file) => !file.includes('.element.'))
  .concat(sourceFiles('components/example/example.element.ts'));
const linterFiles = sourceFiles('runner/compiler/explain/lint/linter.ts');
const compilerFiles = sourceFiles('runner/host/compiler.ts');

/**
 * Left alone, a lesson loads as some forty small files, and on a school's line each costs a round
 * trip. These gather them by when they are needed. `$initial` leaves out what loads on demand.
 */
export const SCRIPT_GROUPS = [
  {
    name: 'site',
    priority: 4,
    tags: ['$initial' as const],
    test: (id: string) => id.includes('preload-helper') || siteFiles.includes(id),
  },
  {
    name: 'lab',
    priority: 3,
    tags: ['$initial' as const],
    test: (id: string) => labFiles.includes(id),
  },
  { name: COMPILER, priority: 2, test: (id: string) => compilerFiles.includes(id) },
  { name: LINTER, priority: 1, test: (id: string) => linterFiles.includes(id) },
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

function scriptsNamed(assets: string, ...names: string[]): string[] {
  return names.flatMap((name) => {
    const found = filesIn(assets).filter((file) => /^([^.]+)\..*js$/.exec(file)?.[1] === name);
    if (found.length === 0) throw new Error(`The build made no ${name} script to preload.`);
    return found;
  });
}

/** Names every script that a page will need, so none waits for another to find it. */
export function preloadScripts(base: string): AstroIntegration {
  return {
    name: 'preload-scripts',
    hooks: {
      'astro:build:done'({ dir }) {
        const site = fileURLToPath(dir);
        const assets = join(site, '_astro');
        const compiler = scriptsNamed(assets, COMPILER);
        const linter = scriptsNamed(assets, LINTER);
        const programLab = scriptsNamed(assets, 'program-lab');
        const sizeOf = (name: string): number => statSync(join(assets, name)).size;
        // Largest first: the line would idle while tiny scripts held all six connections.
        const linksTo = (names: string[]): string =>
          names
            .sort((a, b) => sizeOf(b) - sizeOf(a))
            .map((name) => `<link rel="modulepreload" href="${base}_astro/${name}">`)
            .join('');
        for (const { path, html } of pagesIn(site)) {
          const own = [...html.matchAll(/<script type="module" src="[^"]*_astro\/([^"]+)"/g)].map(
            ([, name]) => name,
          );
          const needed = withImports(assets, own);
          const later = withImports(assets, [
            ...(/ data-lab[ =]/.test(html) ? compiler : []),
            ...(html.includes('<tgl-lab') ? linter : []),
            ...(/ data-programs[ =>]/.test(html) ? programLab : []),
          ]);
          // What only a Run needs comes last, so that the page can start while that is on its way.
          const forRun = [...later].filter((name) => !needed.has(name));
          writeFileSync(
            join(site, path, 'index.html'),
            html
              .replace('</head>', `${linksTo([...needed])}</head>`)
              .replace('</body>', `${linksTo(forRun)}</body>`),
          );
        }
      },
    },
  };
}
