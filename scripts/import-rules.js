// Which folder may import which. ESLint holds this, for types and `import()` too.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { ROOT } from './setup/system.js';

const SITE = [
  'common',
  'games',
  'kit',
  'authoring',
  'content',
  'runner',
  'storage',
  'render',
  'browser',
  'components',
];

/** Each folder of src/, and the others that it may import. */
const LAYERS = {
  common: [],
  games: ['common'],
  kit: ['common'],
  authoring: ['common', 'games'],
  content: ['common', 'games', 'kit', 'authoring'],
  runner: ['common', 'games', 'kit', 'authoring'],
  storage: ['common'],
  render: ['common', 'games', 'kit'],
  browser: ['common'],
  server: ['common', 'storage'],
  build: ['common', 'games', 'kit', 'authoring', 'content', 'runner'],
  components: [...SITE, 'styles', 'build'],
  features: [...SITE, 'styles', 'build'],
  layouts: [...SITE, 'styles', 'build', 'features'],
  pages: [...SITE, 'styles', 'build', 'features', 'layouts'],
  styles: [],
};

/** @param {string} folder */
const foldersIn = (folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

/**
 * Lets each folder inside `parent` import only itself and what `allowed` gives it.
 * @param {string} parent
 * @param {(name: string) => string[]} allowed
 */
function oneWay(parent, allowed) {
  return foldersIn(parent).map((name) => {
    const open = [...new Set([name, ...allowed(name)])];
    const message = `In ${parent}/, ${name}/ may import only from: ${open.join(', ')}.`;
    return { target: `${parent}/${name}`, from: parent, except: open, message };
  });
}

/** @param {Record<string, string[]>} table */
const from = (table) => (/** @type {string} */ name) => table[name] ?? [];

const zones = [
  ...oneWay('src', from(LAYERS)),
  ...oneWay('src/features', () => []),
  ...oneWay('src/games', () => ['engine']),
  ...oneWay(
    'src/runner',
    from({ compiler: ['protocol'], worker: ['protocol'], host: ['protocol', 'compiler'] }),
  ),
  ...oneWay(
    'src/runner/compiler',
    from({
      edits: ['compile'],
      program: ['compile'],
      explain: ['compile', 'program'],
      trace: ['compile', 'compile.ts', 'program'],
    }),
  ),
];

const onlyInTheBuild = {
  target: 'src/**',
  from: ['src/build/**', 'src/**/*.build.ts'],
  message: 'Only .astro files, pages and files named *.build.ts run in the build.',
};

/** @param {object[]} all */
const restrict = (all) => ({
  'import-x/no-restricted-paths': ['error', { basePath: ROOT, zones: all }],
});

export const importRules = [
  {
    plugins: { 'import-x': importX },
    settings: { 'import-x/resolver-next': [createNodeResolver()] },
  },
  { files: ['src/**/*.{ts,tsx,astro}'], rules: restrict(zones) },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/{build,pages}/**', '**/*.build.ts'],
    rules: restrict([...zones, onlyInTheBuild]),
  },
];
