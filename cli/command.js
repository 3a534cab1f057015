import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { banner } from './banner.js';
import { MESSAGES, StartupError } from './messages.js';
import { readOptions } from './options.js';
import { basePathOf, createSiteServer } from './server.js';

/**
 * @param {string[]} args
 * @param {string} site the folder of the built site
 * @returns {Promise<{ output: string, server?: import('node:http').Server }>}
 */
export async function runCommand(args, site) {
  const { port, lan, help, version } = readOptions(args);
  if (help) return { output: `${MESSAGES.help.en}\n\n${MESSAGES.help.zh}` };
  if (version) {
    const manifest = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
    return { output: JSON.parse(manifest).version };
  }
  if (!existsSync(join(site, 'index.html'))) throw new StartupError(MESSAGES.notBuilt(site));

  const server = createSiteServer(site);
  try {
    await once(server.listen(port, lan ? '0.0.0.0' : '127.0.0.1'), 'listening');
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === 'EADDRINUSE') throw new StartupError(MESSAGES.portInUse(port));
    if (code === 'EACCES') throw new StartupError(MESSAGES.portForbidden(port));
    throw error;
  }
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  const output = banner(address.port, basePathOf(site), lan ? networkInterfaces() : undefined);
  return { output, server };
}
