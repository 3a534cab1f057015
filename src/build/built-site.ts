import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

export interface BuiltPage {
  /** From the site's root, such as 'en/blocks/rotate/'. */
  path: string;
  html: string;
}

/** Every file under a folder, as sorted paths with forward slashes. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}

export function pagesIn(site: string): BuiltPage[] {
  return filesIn(site)
    .filter((file) => /(^|\/)index\.html$/.test(file))
    .map((file) => ({
      path: file.slice(0, -'index.html'.length),
      html: readFileSync(join(site, file), 'utf8'),
    }));
}
