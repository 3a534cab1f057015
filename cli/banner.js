import { encode } from 'uqr';
import { inBothLanguages, MESSAGES } from './messages.js';

/** @typedef {ReturnType<typeof import('node:os').networkInterfaces>} Adapters */

const VIRTUAL_ADAPTER = /^(docker|br-|veth|virbr|vbox|virtualbox|vmware|vmnet|u?tun|tap|wg)/i;
const SELF_ASSIGNED = /^169\.254\./;
// Coloured spaces, since block characters are twice as wide on a Chinese Windows console.
const [DARK, LIGHT] = ['\x1b[40m  ', '\x1b[107m  '];
const RESET = '\x1b[0m';

/**
 * This computer's addresses, starting with the one most likely to be the classroom's.
 * @param {Adapters} adapters
 * @returns {string[]}
 */
export function roomAddresses(adapters) {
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
  return encode(text, { border: 2 })
    .data.map((row) => `    ${row.map((isDark) => (isDark ? DARK : LIGHT)).join('')}${RESET}`)
    .join('\n');
}

/**
 * What the command prints once it is listening.
 * @param {number} port
 * @param {string} base
 * @param {Adapters} [adapters] given when the room is let in
 * @param {{ folder: string, teacherKey: string }} [live] given for a live class
 * @returns {string}
 */
export function banner(port, base, adapters, live) {
  /** @param {string} host */
  const root = (host) => `http://${host}:${port}${base}`;
  /** @param {string} host */
  const link = (host) => root(host) + (live ? 'join' : '');
  /** @param {string} host */
  const line = (host) => `    ${link(host)}`;
  const [best, ...others] = roomAddresses(adapters ?? {});

  /** @type {(string | import('./messages.js').Words)[]} */
  const parts = [MESSAGES.running, `    ${root('localhost')}`];
  if (best) {
    parts.push(live ? MESSAGES.toJoin : MESSAGES.forPupils, line(best));
    if (others.length > 0) parts.push(MESSAGES.otherAddresses, others.map(line).join('\n'));
    parts.push(MESSAGES.firewall);
  } else {
    parts.push(adapters ? MESSAGES.noNetwork : MESSAGES.onlyHere);
  }
  parts.push(MESSAGES.stop);
  // The code fills a console window, so it comes last, with its address again.
  // A live class shows it on the class page, away from the teacher's link.
  if (best && !live) parts.push(`${qrCode(link(best))}\n${line(best)}`);
  if (live) {
    const links = ['en', 'zh'].map(
      (language) => `    ${root('localhost')}${language}/class/#key=${live.teacherKey}`,
    );
    parts.push(MESSAGES.keptIn, `    ${live.folder}`, MESSAGES.forTeacher, links.join('\n'));
  }
  return parts
    .map((part) => `\n${typeof part === 'string' ? part : inBothLanguages(part)}`)
    .join('\n');
}
