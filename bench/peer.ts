import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'esbuild';

export const PEER = 'playground-elements@0.21.2';

const HOME = resolve('.tools/peer');
const SERVED_AS_THEY_ARE = [
  'playground-typescript-worker.js',
  'playground-service-worker.js',
  'playground-service-worker-proxy.html',
  'internal/typescript.js',
];

const pageWith = (solution: string): string => `<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="peer.js"></script>
<playground-project id="project">
  <script type="sample/html" filename="index.html"><script type="module" src="index.js">&lt;/script></script>
  <script type="sample/ts" filename="index.ts">
type Grid = number[][];
${solution}
parent.postMessage({ passed: String(rotate([[1, 1, 0], [0, 1, 0], [0, 1, 0]])) === '0,0,0,1,1,1,1,0,0' }, '*');
  </script>
</playground-project>
<playground-file-editor project="project" filename="index.ts"></playground-file-editor>
<playground-preview project="project"></playground-preview>
<script>
  project.setAttribute('sandbox-base-url', location.origin + '/');
  project.setAttribute('cdn-base-url', location.origin);
  addEventListener('message', ({ data }) => {
    if (data?.passed) document.body.dataset.verdictAt = performance.now();
  });
</script>`;

/** Installs `name@version` apart from the project's packages, and gives its folder. */
export function installPeer(release: string): string {
  const folder = join(HOME, 'node_modules', release.split('@')[0]);
  mkdirSync(HOME, { recursive: true });
  if (!existsSync(folder))
    execSync(`npm install --prefix . ${release}`, { cwd: HOME, stdio: 'inherit' });
  return folder;
}

/** Builds a site on the peer that runs `solution`. */
export async function buildPeer(solution: string): Promise<string> {
  const site = join(HOME, 'site');
  mkdirSync(site, { recursive: true });
  const folder = installPeer(PEER);
  const contents = ['project', 'file-editor', 'preview']
    .map((part) => `import './playground-${part}.js';`)
    .join('');
  await build({
    stdin: { contents, resolveDir: folder },
    outfile: join(site, 'peer.js'),
    format: 'esm',
    bundle: true,
    minify: true,
  });
  for (const file of SERVED_AS_THEY_ARE) cpSync(join(folder, file), join(site, file));
  writeFileSync(join(site, 'index.html'), pageWith(solution));
  return site;
}

/** Milliseconds from asking the peer to build again to its verdict. */
export function timePeerRun(page: Page): Promise<number> {
  return page.evaluate(
    () =>
      new Promise<number>((done) => {
        const began = performance.now();
        addEventListener('message', () => done(performance.now() - began), { once: true });
        document.querySelector<HTMLElement & { save(): void }>('#project')?.save();
      }),
  );
}
