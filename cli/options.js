import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { DEFAULT_FOLDER, DEFAULT_PORT, MESSAGES, StartupError } from './messages.js';

const OPTIONS = /** @type {const} */ ({
  port: { type: 'string', short: 'p' },
  lan: { type: 'boolean' },
  class: { type: 'boolean' },
  data: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
});

// The Fetch standard's "bad ports" above 1023. A server starts on them, but no browser will call it.
const BLOCKED_PORTS = [
  1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669,
  6679, 6697, 10080,
];

/**
 * @param {string} text
 * @returns {number}
 */
function readPort(text) {
  // A Chinese keyboard types full-width digits.
  const digits = text.normalize('NFKC').trim();
  const port = Number(digits);
  if (!/^\d+$/.test(digits) || port > 65535) throw new StartupError(MESSAGES.badPort(text));
  if (BLOCKED_PORTS.includes(port)) throw new StartupError(MESSAGES.portBlocked(port));
  return port;
}

/**
 * @param {boolean} hasClass
 * @param {string | boolean | undefined} data
 * @returns {string | undefined}
 */
function readFolder(hasClass, data) {
  if (data === undefined) return hasClass ? join(homedir(), DEFAULT_FOLDER) : undefined;
  if (typeof data !== 'string' || /^(-|\s*$)/.test(data)) throw new StartupError(MESSAGES.noFolder);
  if (!hasClass) throw new StartupError(MESSAGES.folderWithoutClass);
  return resolve(data);
}

/**
 * `folder` is where the classes are kept, if there is to be a live class.
 * @param {string[]} args
 * @returns {{ port: number, lan: boolean, folder?: string, help: boolean, version: boolean }}
 */
export function readOptions(args) {
  // Strict parsing would refuse the same mistakes, but in English only.
  const { values, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  for (const token of tokens) {
    const isKnown =
      token.kind === 'option' &&
      Object.hasOwn(OPTIONS, token.name) &&
      (['port', 'data'].includes(token.name) || token.value === undefined);
    if (!isKnown && token.kind !== 'option-terminator') {
      throw new StartupError(MESSAGES.unknownArgument(args[token.index] ?? ''));
    }
  }
  const { port = String(DEFAULT_PORT), lan, help, version } = values;
  return {
    port: readPort(typeof port === 'string' ? port : ''),
    lan: Boolean(lan),
    folder: readFolder(Boolean(values.class), values.data),
    help: Boolean(help),
    version: Boolean(version),
  };
}
