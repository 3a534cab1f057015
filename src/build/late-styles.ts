import type { Plugin } from 'vite';
import { sourceFiles } from './source-files.ts';

const PREFIX = '\0late-style:';
const SUFFIX = '.js';
const ON_DEMAND = sourceFiles(
  'components/editor/monaco/*.ts',
  'components/code/stepper/*.tsx',
  'components/example/mount-example.tsx',
  'components/reference/show-entry.tsx',
  'features/lab/help/*.tsx',
  'features/lab/where/Where.tsx',
  'features/live/start.tsx',
  'features/class/running/*.tsx',
  'features/slides/views.ts',
);

/**
 * Astro links every stylesheet that a page's scripts could ever import, and would hold up the first
 * paint for them. This turns those of parts that load on demand into script, which comes with them.
 */
export function lateStyles(): Plugin {
  return {
    name: 'late-styles',
    apply: 'build',
    enforce: 'pre',
    // Monaco is one large chunk on purpose: nothing waits for it.
    config: () => ({ build: { chunkSizeWarningLimit: 4500 } }),
    resolveId: {
      filter: { id: /\.css$/ },
      async handler(source, importer) {
        const isLate = importer?.includes('/monaco-editor/') || ON_DEMAND.includes(importer ?? '');
        if (!isLate) return null;
        const file = await this.resolve(source, importer);
        return file && PREFIX + file.id + SUFFIX;
      },
    },
    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },
      handler(id) {
        const file = `${id.slice(PREFIX.length, -SUFFIX.length)}?inline`;
        return `import css from ${JSON.stringify(file)};
          document.head.appendChild(document.createElement('style')).textContent = css;`;
      },
    },
  };
}
