import { renderUnicodeCompact } from 'uqr';
import { inBothLanguages, MESSAGES } from './messages.js';

/** @typedef {ReturnType<typeof import('node:os').networkInterfaces>} Adapters */

const VIRTUAL_ADAPTER = /^(docker|br-|veth|virbr|vbox|virtualbox|vmware|vmnet|u?tun|tap|wg)/i;
const SELF_ASSIGNED = /^169\.254\./;
// A camera needs dark on light, whatever the terminal's own colours are.
const WHITE_ON_BLACK = '\x1b[97;40m';
const RESET = '\x1b[0m';

/**
 * This computer's addresses, starting with the one most likely to be the classroom's.
 * @param {Adapters} adapters
 * @returns {string[]}
 */
function roomAddresses(adapters) {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({
          address,
          doubt: (VIRTUAL_ADAPTER.test(name) ? 2 : 0) + (SELF_ASSIGNED.test(address) ? 1 : 0),
        })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}

/**
 * @param {string} text
 * @returns {string}
 */
function qrCode(text) {
  const rows = renderUnicodeCompact(text, { border: 2 }).split('\n');
  const [start, end] = process.stdout.isTTY ? [WHITE_ON_BLACK, RESET] : ['', ''];
  return rows.map((row) => `    ${start}${row}${end}`).join('\n');
}

/**
 * What the command prints once it is listening.
 * @param {number} port
 * @param {string} base
 * @param {Adapters} [adapters] given when the room is let in
 * @returns {string}
 */
export function banner(port, base, adapters) {
  /** @param {string} host */
  const link = (host) => `http://${host}:${port}${base}`;
  /** @param {string} host */
  const line = (host) => `    ${link(host)}`;
  const [best, ...others] = roomAddresses(adapters ?? {});

  /** @type {(string | import('./messages.js').Words)[]} */
  const parts = [MESSAGES.running, line('localhost')];
  if (best) {
    parts.push(MESSAGES.forPupils, line(best), qrCode(link(best)));
    if (others.length > 0) parts.push(MESSAGES.otherAddresses, others.map(line).join('\n'));
    parts.push(MESSAGES.firewall);
  } else {
    parts.push(adapters ? MESSAGES.noNetwork : MESSAGES.onlyHere);
  }
  parts.push(MESSAGES.stop);
  return parts
    .map((part) => `\n${typeof part === 'string' ? part : inBothLanguages(part)}`)
    .join('\n');
}
