import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test as base } from '@playwright/test';
import { OFFLINE_FILE } from '#common/site-files.ts';

/**
 * `edition` is the address of a lone copy of the offline file. A test that uses it also fails if
 * a page throws, or asks for any other file.
 */
export const test = base.extend<{ edition: string }>({
  async edition({ context }, use) {
    const folder = mkdtempSync(join(tmpdir(), 'tgl-'));
    const file = join(folder, '信息技术 七年级（1）班', '小游戏 课件.html');
    mkdirSync(join(file, '..'));
    copyFileSync(join('dist', OFFLINE_FILE), file);
    const address = pathToFileURL(file).href;

    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('request', (request) => {
      const url = request.url();
      if (/^(https?|file):/.test(url) && !url.startsWith(address)) faults.push(`Asked for ${url}`);
    });
    await use(address);
    rmSync(folder, { recursive: true });
    expect(faults).toEqual([]);
  },
});
