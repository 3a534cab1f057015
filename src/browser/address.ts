/** Where the reader is. Every address is built and read here, since the offline edition's differ. */
export interface Address {
  /** From the site's root, such as 'en/blocks/rotate/'. */
  path: string;
  /** Without its '?'. */
  query?: string;
  /** Without its '#'. */
  fragment?: string;
}

/** The offline edition is one file, so a whole address goes in its fragment: `#/en/?query#fragment`. */
export const IS_OFFLINE = import.meta.env.MODE === 'offline';

/** Where the served site's root is, with a slash at each end. */
export const BASE_PATH = import.meta.env.BASE_URL.replace(/\/?$/, '/');

const ROOT = IS_OFFLINE ? '#/' : BASE_PATH;

/** What to put in an href. */
export function hrefTo(path: string, { query, fragment }: Omit<Address, 'path'> = {}): string {
  return ROOT + path + (query ? `?${query}` : '') + (fragment ? `#${fragment}` : '');
}

/** A whole address, for copying. */
export function fullAddress(address: Address): string {
  return new URL(hrefTo(address.path, address), location.href).href;
}

/** Reads what follows the site's root, such as 'en/blocks/rotate/?present#3'. */
export function parseAddress(text: string): Required<Address> {
  const [, path, query = '', fragment = ''] =
    /^([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/s.exec(text) ?? [];
  return { path: path.replace(/index\.html$/, ''), query, fragment };
}

export function addressOf({ pathname, search, hash }: URL | Location): Required<Address> {
  if (!IS_OFFLINE) return parseAddress(pathname.slice(ROOT.length) + search + hash);
  const inner = hash.slice(ROOT.length);
  // Some programs escape an address's second '#' when it is pasted into them.
  return parseAddress(inner.includes('#') ? inner : inner.replace('%23', '#'));
}

export function currentAddress(): Required<Address> {
  return addressOf(location);
}

/** Changes what the address bar says about this page, without leaving it. */
export function amendAddress(change: Omit<Address, 'path'>): void {
  const address = { ...currentAddress(), ...change };
  history.replaceState(history.state, '', hrefTo(address.path, address));
}

export function goTo(address: Address): void {
  location.assign(hrefTo(address.path, address));
}

/** This page's query with one entry set, or left out if `value` is undefined. '' gives a bare name. */
export function queryWith(name: string, value: string | undefined): string {
  const others = currentAddress()
    .query.split('&')
    .filter((entry) => entry && entry.split('=')[0] !== name);
  const entry = value ? `${name}=${value}` : name;
  return (value === undefined ? others : [entry, ...others]).join('&');
}
