export interface SiteAddress {
  /** Such as 'https://example.org'. Without it the site has no sitemap or canonical links. */
  origin?: string;
  /** With a slash at each end. */
  base: string;
}

function readBase(text: string, setting: string): string {
  const parts = text.split('/').filter(Boolean);
  if (parts.some((part) => !/^[\w~-][\w.~-]*$/.test(part))) {
    throw new Error(
      `${setting} gives the path "${text}". Use letters, digits and hyphens, as in /school/games/.`,
    );
  }
  return ['', ...parts, ''].join('/');
}

/** Where the site will live, from the settings SITE_ADDRESS and BASE_PATH. */
export function readSiteAddress(settings: Record<string, string | undefined>): SiteAddress {
  const address = settings.SITE_ADDRESS?.trim();
  const base = readBase(settings.BASE_PATH?.trim() ?? '', 'BASE_PATH');
  if (!address) return { base };

  if (!/^https?:\/\/[^?#]+$/i.test(address) || !URL.canParse(address)) {
    throw new Error(`SITE_ADDRESS is "${address}". Write it like https://example.org/games/.`);
  }
  const { origin, pathname } = new URL(address);
  const ownBase = readBase(pathname, 'SITE_ADDRESS');
  if (ownBase !== '/' && base !== '/' && ownBase !== base) {
    throw new Error(`SITE_ADDRESS ends in ${ownBase} but BASE_PATH is ${base}. Set just one path.`);
  }
  return { origin, base: base === '/' ? ownBase : base };
}
