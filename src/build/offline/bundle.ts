import { join } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { BROWSERS } from '../browsers.ts';

const ENTRY = 'features/offline/main.ts';

/** Modules of the served site, and the code that stands in for each offline. */
const STAND_INS = {
  'browser/assets.ts': "export { loadAsset } from '#features/offline/archive.ts';",
  'components/editor/monaco/mount.ts': 'export const prepareMonaco = undefined;',
};

/** Every custom element and the router as one classic script, since file:// loads no modules. */
export async function bundleSite(root: string, base: string): Promise<{ js: string; css: string }> {
  const component = (file: string): string => normalizePath(join(root, 'src', file));
  const standIns: Plugin = {
    name: 'offline-stand-ins',
    enforce: 'pre',
    load: (id) => Object.entries(STAND_INS).find(([file]) => id === component(file))?.[1],
  };
  const { output } = (await build({
    root,
    base,
    mode: 'offline',
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [standIns],
    build: {
      target: BROWSERS,
      write: false,
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: component(ENTRY),
        output: { format: 'iife' },
        // Vite's preloader mentions it, but has nothing to preload in a single script.
        transform: { define: { 'import.meta': '{}' } },
      },
    },
  })) as Rolldown.RolldownOutput;
  const sheet = output.find(({ fileName }) => fileName.endsWith('.css'));
  return { js: output[0].code, css: sheet?.type === 'asset' ? String(sheet.source) : '' };
}
