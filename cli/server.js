import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import compression from 'compression';
import sirv from 'sirv';

/** A site built for a sub-path names it in this file. */
export const BASE_PATH_FILE = '.base-path';
// The build names these files after their content, so they never change.
const FINGERPRINTED = '/_astro/';
const PAGE = /^\/([a-z0-9-]+\/)+(index\.html)?$/;
const HIDDEN = /(\/|\\|%2f|%5c)(\.|%2e)/i;

/**
 * @param {string} site
 * @returns {string} with a slash at each end
 */
export function basePathOf(site) {
  const file = join(site, BASE_PATH_FILE);
  return existsSync(file) ? readFileSync(file, 'utf8') : '/';
}

/**
 * The language that a browser asks for first.
 * @param {import('node:http').IncomingMessage} request
 */
const languageOf = ({ headers }) => (/^zh/i.test(headers['accept-language'] ?? '') ? 'zh' : 'en');

/**
 * @param {string} site the folder of the built site
 * @param {import('./live-class.js').ClassServer} [live]
 * @returns {import('node:http').Server}
 */
export function createSiteServer(site, live) {
  const base = basePathOf(site);
  const compress = /** @type {import('sirv').RequestHandler} */ (
    /** @type {unknown} */ (compression())
  );
  // `dev` looks at the disk for each request, so the site can be rebuilt under a running server.
  const sendFile = sirv(site, { dev: true, etag: true, extensions: ['html'] });

  return createServer((request, response) => {
    const [, path = '', query = ''] = /^([^?]*)(.*)$/.exec(request.url ?? '') ?? [];
    /** @param {string} location */
    const redirect = (location) => response.writeHead(302, { Location: location + query }).end();
    const notFound = async () => {
      const page = await readFile(join(site, '404.html')).catch(() => '404');
      const headers = { 'Content-Type': 'text/html;charset=utf-8', 'Cache-Control': 'no-store' };
      response.writeHead(404, headers).end(page);
    };

    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (live && path.startsWith(`${base}api/`)) {
      request.url = path.slice(base.length - 1) + query;
      return live.answer(request, response);
    }
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }
    if (base !== '/' && (path === '/' || `${path}/` === base)) return redirect(base);
    if (!path.startsWith(base) || HIDDEN.test(path)) return notFound();

    const inSite = path.slice(base.length - 1);
    if (!inSite.endsWith('/') && existsSync(join(site, inSite, 'index.html'))) {
      return redirect(`./${basename(inSite)}/`);
    }
    const lasting = inSite.startsWith(FINGERPRINTED);
    response.setHeader('Cache-Control', lasting ? 'public,max-age=31536000,immutable' : 'no-cache');
    if (live && /^\/join\/?$/.test(inSite)) return redirect(`${base}${languageOf(request)}/join/`);
    if (live && PAGE.test(inSite)) {
      const files = [inSite.replace(/index\.html$/, ''), 'en/join/'];
      const pages = files.map((folder) => readFile(join(site, folder, 'index.html'), 'utf8'));
      return Promise.all(pages).then(([page, joinPage]) => {
        response.setHeader('Content-Type', 'text/html;charset=utf-8');
        compress(request, response, () => void response.end(live.dress(page, joinPage)));
      }, notFound);
    }
    request.url = inSite;
    // Nothing here is worth resuming, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      // sirv would keep the file open after a download that is broken off.
      response.on('close', () => file.destroy());
    });
    return compress(request, response, () => sendFile(request, response, notFound));
  });
}
