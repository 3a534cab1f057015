import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';
import { BROWSERS } from './src/build/browsers.ts';
import { finishSite } from './src/build/finish-site.ts';
import { preloadScripts, SCRIPT_GROUPS } from './src/build/loading.ts';
import { lateStyles } from './src/build/late-styles.ts';
import { readSiteAddress } from './src/build/site-address.ts';

const address = readSiteAddress(process.env);

export default defineConfig({
  site: address.origin,
  base: address.base,
  // A build of one lesson is only for its tests, which need no search index or offline edition.
  integrations: [
    mdx(),
    !process.env.ONLY_LESSON && finishSite(address),
    preloadScripts(address.base),
  ],
  cacheDir: '.astro/cache',
  devToolbar: { enabled: false },
  // The browser tests reach a dev server by this name, to see it as plain http.
  server: { allowedHosts: ['school.test'] },
  vite: {
    cacheDir: '.astro/vite',
    plugins: [lateStyles()],
    // Only Monaco's worker imports it, so the dev server would find it late and reload the page.
    optimizeDeps: { include: ['typescript'] },
    environments: {
      client: {
        build: { rolldownOptions: { output: { codeSplitting: { groups: SCRIPT_GROUPS } } } },
      },
    },
    build: { target: BROWSERS },
  },
});
