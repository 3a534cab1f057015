import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const COMPRESSIBLE = /^text\/|json|xml|^font\/ttf/;
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;

/**
 * Middleware for sirv that gzips each file once, when it is first asked for, and keeps the result.
 * A class opening the site together costs one compression, and the package holds no second copy.
 * Browsers do not ask for Brotli over plain http.
 * @returns {(request: import('node:http').IncomingMessage, response: import('node:http').ServerResponse) => void}
 */
export function createCompressor() {
  /** @type {Map<string, { version: unknown, body: Promise<Buffer> }>} */
  const kept = new Map();

  /**
   * @param {string} path
   * @param {unknown} version
   * @returns {Promise<Buffer>}
   */
  function compressed(path, version) {
    const known = kept.get(path);
    if (known && known.version === version) return known.body;
    const body = readFile(path).then((bytes) => promisify(gzip)(bytes));
    kept.set(path, { version, body });
    body.catch(() => kept.delete(path));
    return body;
  }

  return (request, response) => {
    response.setHeader('Vary', 'Accept-Encoding');
    if (!ACCEPTS_GZIP.test(String(request.headers['accept-encoding']))) return;

    // sirv writes the head and then pipes the file. Hold back the one and stand in for the other.
    const sendHead = response.writeHead.bind(response);
    /**
     * @param {number} status
     * @param {import('node:http').OutgoingHttpHeaders} [headers]
     */
    function writeHead(status, headers = {}) {
      if (status !== 200 || !COMPRESSIBLE.test(String(headers['Content-Type']))) {
        return sendHead(status, headers);
      }
      return response.once('pipe', (/** @type {import('node:fs').ReadStream} */ file) => {
        file.unpipe(response).destroy();
        compressed(String(file.path), headers.ETag).then(
          (body) => {
            const encoding = { 'Content-Encoding': 'gzip', 'Content-Length': body.length };
            sendHead(status, { ...headers, ...encoding }).end(body);
          },
          () => response.destroy(),
        );
      });
    }
    Object.assign(response, { writeHead });
  };
}
