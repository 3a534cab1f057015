import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inBothLanguages, MESSAGES, StartupError } from './messages.js';

/** @typedef {import('../src/server/class-server.ts').ClassServer} ClassServer */

/** Where the build puts the class server. No path with a leading dot is served. */
export const CLASS_SERVER_FILE = '.server/class.mjs';

/**
 * @param {string} site the folder of the built site
 * @param {string} folder where the classes are kept
 * @param {() => string[]} addresses
 * @returns {Promise<ClassServer>}
 */
export async function openLiveClass(site, folder, addresses) {
  const file = join(site, CLASS_SERVER_FILE);
  if (!existsSync(file)) throw new StartupError(MESSAGES.notBuilt(site));
  /** @type {typeof import('../src/server/class-server.ts')} */
  const { openClassServer } = await import(/* @vite-ignore */ pathToFileURL(file).href);
  try {
    return await openClassServer({
      folder,
      addresses,
      print: (words) => console.error(`\n${inBothLanguages(words)}`),
    });
  } catch (error) {
    const { words } = /** @type {{ words?: import('./messages.js').Words }} */ (error);
    throw words ? new StartupError(MESSAGES.badFolder(folder, words)) : error;
  }
}
