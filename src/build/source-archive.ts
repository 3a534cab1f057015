import { globSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { zipSync } from 'fflate';

// Listed, so that nothing else that lies in a teacher's checkout is ever published.
const SOURCE = [
  '{.ci,.github,bench,cli,docs,public,scripts,src,tests}/**',
  '{README,README.zh-CN,CONTRIBUTING}.md',
  '{package,package-lock,tsconfig,.prettierrc}.json',
  '*.config.{js,mjs,ts}',
  '{LICENSE,.gitattributes,.gitignore,.prettierignore}',
];

/** The project as a zip file, so that a copy of the site leads to its source with no internet. */
export function sourceArchive(): Uint8Array {
  const files = globSync(SOURCE, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative('.', join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
  return zipSync(
    Object.fromEntries(files.map((file) => [`tiny-game-lab/${file}`, readFileSync(file)])),
  );
}
