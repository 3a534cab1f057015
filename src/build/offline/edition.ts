import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { parseHTML } from 'linkedom';
import { offlineStrings } from '#content/strings/offline.ts';
import { filesIn } from '../built-site.ts';
import type { SiteBundle } from './bundle.ts';

/** Pages, their style sheets, and what `loadAsset` can ask for. The bundle replaces `_astro/*.js`. */
function isPacked(file: string): boolean {
  return file.startsWith('_astro/')
    ? file.endsWith('.css')
    : /\.(html|css|js|json|txt|zip)$/.test(file);
}

function packed(site: string, file: string): string {
  const data = deflateRawSync(readFileSync(join(site, file)), { level: 9 }).toString('base64');
  return `<script type="text/plain" data-file="${file}">${data}</script>`;
}

/** The scripts that every page runs before it is painted, such as the one that sets the theme. */
function headScripts(site: string): string {
  const { document } = parseHTML(readFileSync(join(site, '404.html'), 'utf8'));
  const scripts = [...document.querySelectorAll('head script:not([type]):not([src])')];
  return scripts.map((script) => `<script>${script.textContent}</script>`).join('');
}

/** main.ts gathers the custom elements by their file names. One that it missed would do nothing. */
export function checkElements(pages: string[], script: string): void {
  const tags = new Set(pages.flatMap((html) => html.match(/(?<=<)tgl-[a-z-]+/g) ?? []));
  const missing = [...tags].filter((tag) => !new RegExp(`\\(["'\`]${tag}["'\`],`).test(script));
  if (missing.length === 0) return;
  throw new Error(
    `The offline edition does not define <${missing.join('>, <')}>. See features/offline/main.ts.`,
  );
}

/** The whole of a built site as one HTML file that opens from a disk. */
export function offlineEdition(site: string, { js, css }: SiteBundle): string {
  const files = filesIn(site).filter(isPacked);
  // Style sheets that no page links belong to Monaco, or to lazy code, whose styles are in `css`.
  const markup = files
    .filter((file) => file.endsWith('.html'))
    .map((file) => readFileSync(join(site, file), 'utf8'));
  checkElements(markup, js);
  const isUsed = (file: string): boolean =>
    !file.endsWith('.css') || markup.some((html) => html.includes(file));
  const icon = readFileSync(join(site, 'icon.svg'), 'base64');
  const { en, zh } = offlineStrings;

  // Either of these in the code would change where the HTML parser ends the script.
  const script = js.replace(/<(?=!--|\/script)/gi, '\\x3C');
  return `<!doctype html>
<html lang="en" data-offline>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${en.opening} ${zh.opening}</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
${headScripts(site)}
<style>${css}</style>
</head>
<body>
<main style="max-width: 34em; margin: 4em auto; padding: 1em; font-family: sans-serif">
<h1>${en.opening}</h1><p>${en.ifStuck}</p>
<h1 lang="zh-Hans">${zh.opening}</h1><p lang="zh-Hans">${zh.ifStuck}</p>
</main>
${files
  .filter(isUsed)
  .map((file) => packed(site, file))
  .join('\n')}
<script>${script}</script>
</body>
</html>
`;
}
