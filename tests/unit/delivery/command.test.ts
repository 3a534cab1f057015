import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  writeFileSync,
  type ReadStream,
} from 'node:fs';
import { request, type IncomingHttpHeaders, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { homedir, tmpdir, type NetworkInterfaceInfo } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { encode } from 'uqr';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { banner } from '../../../cli/banner.js';
import { runCommand } from '../../../cli/command.js';
import { CLASS_SERVER_FILE } from '../../../cli/live-class.js';
import { readOptions } from '../../../cli/options.js';

const SCRIPT = 'console.log("贪吃蛇");\n'.repeat(500);
let site: string;
let server: Server | undefined;

function write(path: string, content: string) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), content);
}

async function start(...args: string[]) {
  const started = await runCommand(['--port', '0', ...args], site);
  server = started.server;
  return { ...(server!.address() as AddressInfo), output: started.output };
}

/** Unlike fetch, this sends the path as it is written and leaves the body packed. */
function get(path: string, headers = {}, method = 'GET') {
  const { port } = server!.address() as AddressInfo;
  return new Promise<{ status?: number; headers: IncomingHttpHeaders; body: Buffer }>(
    (resolve, reject) => {
      request({ host: '127.0.0.1', port, path, headers, method, agent: false }, async (reply) => {
        const body = Buffer.concat(await reply.toArray());
        resolve({ status: reply.statusCode, headers: reply.headers, body });
      })
        .on('error', reject)
        .end();
    },
  );
}

beforeEach(() => {
  site = join(mkdtempSync(join(tmpdir(), 'tgl-')), '七年级 一班');
  write('index.html', 'home');
  write('404.html', 'lost');
  write('zh/snake/index.html', '贪吃蛇');
  write('_astro/lab.abc.js', SCRIPT);
  write('icon.png', SCRIPT);
  write('.hidden', 'private');
  write('../outside.txt', 'private');
});

afterEach(async () => {
  if (server?.listening) await once(server.close(), 'close');
  rmSync(dirname(site), { recursive: true });
});

describe('options', () => {
  test.each([
    [[], 4321, false],
    [['--port', '8080', '--lan'], 8080, true],
    [['--port=８０８０'], 8080, false],
    [['--'], 4321, false],
  ])('reads %j', (args, port, lan) => {
    expect(readOptions(args)).toMatchObject({ port, lan });
  });

  test.each([
    [['--lan'], undefined],
    [['--class'], join(homedir(), 'tiny-game-lab-classes')],
    [['--class', '--data', '七年级'], resolve('七年级')],
  ])('finds the class folder for %j', (args, folder) => {
    expect(readOptions(args).folder).toBe(folder);
  });

  test.each([
    [['--data', 'classes'], 'Add --class'],
    [['--class', '--data'], '--data needs a folder'],
    [['--class', '--data', '--lan'], '--data needs a folder'],
    [['--class', '--data='], '--data needs a folder'],
    [['--class=7A'], 'Unknown option "--class=7A"'],
    [['--port'], 'needs a whole number'],
    [['--port', '--lan'], 'not "--lan"'],
    [['--port', '80.5'], 'not "80.5"'],
    [['--port', '65536'], 'not "65536"'],
    [['--port', '6666'], 'Browsers refuse'],
    [['--lan=false'], 'Unknown option "--lan=false"'],
    [['--lam'], 'Unknown option "--lam"'],
    [['8080'], 'Unknown option "8080"'],
  ])('refuses %j', (args, message) => {
    expect(() => readOptions(args)).toThrow(message);
  });
});

describe('starting', () => {
  test('listens on loopback alone unless the room is let in', async () => {
    const { address, port, output } = await start();
    expect(address).toBe('127.0.0.1');
    expect(output).toContain(`http://localhost:${port}/`);
    server!.close();
    expect((await start('--lan')).address).toBe('0.0.0.0');
  });

  test('explains a port in use, in both languages', async () => {
    const { port } = await start();
    await expect(runCommand(['--port', String(port)], site)).rejects.toMatchObject({
      words: {
        en: expect.stringContaining(`Port ${port} is already in use`),
        zh: expect.stringContaining(`端口 ${port} 已被占用`),
      },
    });
  });

  test('explains a site that is not built', async () => {
    rmSync(join(site, 'index.html'));
    await expect(start()).rejects.toThrow('npm run build');
  });

  test('gives the room the real network’s address, as text and as a QR code', () => {
    const at = (address: string, internal = false) =>
      [{ address, internal, family: 'IPv4' }] as NetworkInterfaceInfo[];
    const lo = at('127.0.0.1', true);
    const text = banner(80, '/', { lo, docker0: at('172.17.0.1'), eth0: at('192.0.2.7') });
    expect(text.match(/(?<=http:\/\/)[^:]+/g)).toEqual([
      'localhost',
      '192.0.2.7',
      '172.17.0.1',
      '192.0.2.7',
    ]);
    const rows = text.split('\n').filter((row) => row.includes('\x1b'));
    const modules = rows.map((row) =>
      [...row.matchAll(/\[(40|107)m {2}/g)].map(([, colour]) => colour === '40'),
    );
    expect(modules).toEqual(encode('http://192.0.2.7:80/', { border: 2 }).data);
    expect(stripVTControlCharacters(rows.join('')).trim()).toBe('');
    expect(banner(80, '/', { lo })).toContain('not on a network');
  });

  test('gives a live class’s room the address to join at, and the key to this PC alone', () => {
    const eth0 = [{ address: '192.0.2.7', family: 'IPv4' }] as NetworkInterfaceInfo[];
    const text = banner(80, '/', { eth0 }, { folder: 'classes', teacherKey: 'abc' });
    expect(text.match(/http:\S+/g)).toEqual([
      'http://localhost:80/',
      'http://192.0.2.7:80/join',
      'http://localhost:80/en/class/#key=abc',
      'http://localhost:80/zh/class/#key=abc',
    ]);
  });
});

describe('a live class', () => {
  const PAGE = '<html><head></head><tgl-header></tgl-header></html>';
  let folder: string;

  beforeEach(() => {
    folder = join(dirname(site), 'classes');
    write('en/join/index.html', '<template data-live-parts>parts</template>');
    write('zh/snake/index.html', PAGE);
    buildSync({
      entryPoints: ['src/server/class-server.ts'],
      outfile: join(site, CLASS_SERVER_FILE),
      ...{ bundle: true, platform: 'node', format: 'esm' },
    });
  });

  test('stays on loopback without --lan, and prints its folder and a link that works', async () => {
    const { address, output } = await start('--class', '--data', folder);
    expect(address).toBe('127.0.0.1');
    expect(output).toContain(folder);
    const [, key] = /\/zh\/class\/#key=(\w+)/.exec(output)!;
    const nobody = `/api/teacher/work/${'0'.repeat(16)}`;
    expect((await get(nobody)).status).toBe(401);
    expect((await get(nobody, { authorization: `Bearer ${key}` })).status).toBe(404);
    expect(String((await get('/zh/snake/')).body)).toContain('<html data-live><head>parts');
    expect((await get('/join', { 'accept-language': 'zh-CN' })).headers.location).toBe('/zh/join/');
    expect((await get(`/${CLASS_SERVER_FILE}`)).status).toBe(404);
  });

  test('is not there without --class', async () => {
    await start();
    expect(String((await get('/zh/snake/')).body)).toBe(PAGE);
    expect(String((await get('/api/door')).body)).toBe('lost');
  });

  test('explains a folder in use, and frees its own if the port is taken', async () => {
    const { port } = await start('--class', '--data', folder);
    const again = (data: string) =>
      runCommand(['--port', String(port), '--class', '--data', data], site);
    await expect(again(folder)).rejects.toThrow(`cannot start in ${folder}. Another Tiny Game Lab`);
    await expect(again(`${folder}-2`)).rejects.toThrow('already in use');
    expect(existsSync(join(`${folder}-2`, 'in-use.lock'))).toBe(false);
  });
});

describe('serving', () => {
  const gzip = { 'accept-encoding': 'gzip, deflate' };
  beforeEach(async () => void (await start()));

  test('compresses text, and lets fingerprinted files be kept', async () => {
    const { headers, body } = await get('/_astro/lab.abc.js', gzip);
    expect(gunzipSync(body).toString()).toBe(SCRIPT);
    expect(headers).toMatchObject({
      'content-type': 'text/javascript',
      'content-encoding': 'gzip',
      'cache-control': 'public,max-age=31536000,immutable',
      vary: 'Accept-Encoding',
    });
    expect((await get('/_astro/lab.abc.js', gzip, 'HEAD')).headers.etag).toBe(headers.etag);
  });

  test('does not compress pictures, or for a client that cannot unpack', async () => {
    expect(String((await get('/icon.png', gzip)).body)).toBe(SCRIPT);
    for (const headers of [{}, { 'accept-encoding': 'gzip;q=0' }]) {
      expect(String((await get('/_astro/lab.abc.js', headers)).body)).toBe(SCRIPT);
    }
  });

  test('has pages checked again, and follows a rebuild', async () => {
    const { headers } = await get('/zh/snake/?present', gzip);
    expect(headers['content-type']).toBe('text/html;charset=utf-8');
    expect(headers['cache-control']).toBe('no-cache');
    const again = { ...gzip, 'if-none-match': headers.etag };
    expect((await get('/zh/snake/', again)).status).toBe(304);
    write('zh/snake/index.html', SCRIPT);
    expect(gunzipSync((await get('/zh/snake/', again)).body).toString()).toBe(SCRIPT);
  });

  test('adds the last slash to a page’s address', async () => {
    expect((await get('/zh/snake?present')).headers.location).toBe('./snake/?present');
  });

  test.each([
    '/nowhere/',
    '/_astro/gone.js',
    '/.hidden',
    '/%2Ehidden',
    '/../outside.txt',
    '/%2e%2e/outside.txt',
    '/..%5coutside.txt',
    '/%',
    '/%00',
  ])('answers %s with the 404 page, which is not kept', async (path) => {
    const { status, headers, body } = await get(path);
    expect([status, String(body), headers['cache-control']]).toEqual([404, 'lost', 'no-store']);
  });

  test.for([gzip, {}])('closes the file of a download that is broken off: %j', async (headers) => {
    write('large.txt', randomBytes(20_000_000).toString('hex'));
    const piped = new Promise<ReadStream>((resolve) =>
      server!.prependListener('request', (_, reply) => reply.on('pipe', resolve)),
    );
    const { port } = server!.address() as AddressInfo;
    request({ host: '127.0.0.1', port, path: '/large.txt', headers }, (reply) =>
      reply.destroy(),
    ).end();
    const file = await piped;
    await expect.poll(() => file.closed, { timeout: 20_000 }).toBe(true);
    expect(file.readableEnded).toBe(false);
  });

  test('survives odd requests', async () => {
    expect((await get('/', {}, 'POST')).status).toBe(405);
    expect(String((await get('/', { range: 'bytes=3-1' })).body)).toBe('home');
  });

  test('serves a site built for a sub-path there', async () => {
    server!.close();
    write('.base-path', '/school/games/');
    expect((await start()).output).toContain('/school/games/');
    expect((await get('/')).headers.location).toBe('/school/games/');
    expect(String((await get('/school/games/zh/snake/')).body)).toBe('贪吃蛇');
    expect((await get('/zh/snake/')).status).toBe(404);
  });
});
