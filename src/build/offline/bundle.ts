import { build, type Plugin, type Rolldown } from 'vite';
import { BROWSERS } from '../browsers.ts';
import { sourceFiles } from '../source-files.ts';

const [ENTRY, ASSETS, MONACO] = sourceFiles(
  'features/offline/main.ts',
  'browser/assets.ts',
  'components/editor/monaco/mount.ts',
);

/** Modules of the served site, and the code that stands in for each offline. */
const STAND_INS: Record<string, string> = {
  [ASSETS]: "export { loadAsset } from '#features/offline/archive.ts';",
  [MONACO]: 'export const prepareMonaco = undefined;',
};

export interface SiteBundle {
  js: string;
  css: string;
  /** The files that went into it. */
  modules: string[];
}

/** Every custom element and the router as one classic script, since file:// loads no modules. */
export async function bundleSite(base: string): Promise<SiteBundle> {
  const standIns: Plugin = {
    name: 'offline-stand-ins',
    enforce: 'pre',
    load: (id) => STAND_INS[id],
  };
  const { output } = (await build({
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
        input: ENTRY,
        output: { format: 'iife' },
        // Vite's preloader mentions it, but has nothing to preload in a single script.
        transform: { define: { 'import.meta': '{}' } },
      },
    },
  })) as Rolldown.RolldownOutput;
  const sheet = output.find(({ fileName }) => fileName.endsWith('.css'));
  const css = sheet?.type === 'asset' ? String(sheet.source) : '';
  return { js: output[0].code, css, modules: output[0].moduleIds };
}
