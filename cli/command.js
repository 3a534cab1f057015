import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { banner, roomAddresses } from './banner.js';
import { openLiveClass } from './live-class.js';
import { MESSAGES, StartupError } from './messages.js';
import { readOptions } from './options.js';
import { basePathOf, createSiteServer } from './server.js';

/**
 * @param {string[]} args
 * @param {string} site the folder of the built site
 * @returns {Promise<{ output: string, server?: import('node:http').Server }>}
 */
export async function runCommand(args, site) {
  const { port, lan, folder, help, version } = readOptions(args);
  if (help) return { output: `${MESSAGES.help.en}\n\n${MESSAGES.help.zh}` };
  if (version) {
    const manifest = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
    return { output: JSON.parse(manifest).version };
  }
  if (!existsSync(join(site, 'index.html'))) throw new StartupError(MESSAGES.notBuilt(site));

  const addresses = () => (lan ? roomAddresses(networkInterfaces()) : []);
  const live = folder ? await openLiveClass(site, folder, addresses) : undefined;
  const server = createSiteServer(site, live).on('close', () => live?.close());
  try {
    await once(server.listen(port, lan ? '0.0.0.0' : '127.0.0.1'), 'listening');
  } catch (error) {
    live?.close();
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === 'EADDRINUSE') throw new StartupError(MESSAGES.portInUse(port));
    if (code === 'EACCES') throw new StartupError(MESSAGES.portForbidden(port));
    throw error;
  }
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  const adapters = lan ? networkInterfaces() : undefined;
  const kept = live && folder ? { folder, teacherKey: live.teacherKey } : undefined;
  const output = banner(address.port, basePathOf(site), adapters, kept);
  return { output, server };
}
