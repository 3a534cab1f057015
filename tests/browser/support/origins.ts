import { hostname } from 'node:os';

/**
 * Browsers treat localhost as secure, which a school network is not. The test browsers send this
 * name to loopback, so its pages lack the clipboard API and the rest, as they do in a classroom.
 */
export const PLAIN_HOST = 'school.test';
/** The same for a live class, which answers only to this PC's own names. */
export const CLASS_HOST = `${hostname().toLowerCase().split('.')[0]}.local`;

/** The site under test: `SITE_URL`, or else the server that playwright.config.ts starts. */
export function localOrigin(): string {
  return process.env.SITE_URL ?? `http://localhost:${process.env.SITE_PORT}`;
}

/** The same server as a classroom sees it: `test.use({ baseURL: plainOrigin() })`. */
export function plainOrigin(origin = localOrigin()): string {
  const address = new URL(origin);
  address.hostname = PLAIN_HOST;
  return address.origin;
}
