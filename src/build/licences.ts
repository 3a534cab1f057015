import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const NOTICE_FILE = /^(licen[cs]e|notice|copying|third-?party-?notice)/i;
const RULE = '='.repeat(72);

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8').trim();

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(read(folder, 'package.json')) as Manifest;
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map((file) => read(folder, file));
  if (texts.length === 0 && !license)
    throw new Error(`${name} names no licence, so it cannot be shipped.`);
  const by = typeof author === 'object' ? author.name : author;
  const body =
    texts.join('\n\n') ||
    `Under the ${license} licence${by ? `, by ${by}` : ''}. Its package has no copy of the text.`;
  return `${RULE}\n${name} ${version}\n${RULE}\n\n${body}`;
}

/** The project's own licence, and then that of each package that one of the files belongs to. */
export function licencesFor(files: string[]): string {
  const folders = files.flatMap(
    (file) => /node_modules\/(.*node_modules\/)?(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const packages = [...new Set(folders)].sort();
  return `${['.', ...packages].map(noticeOf).join('\n\n')}\n`;
}

/** The packages that the command needs, which `npm pack` puts beside it. */
export function commandPackages(): string[] {
  const lock = JSON.parse(read('package-lock.json')) as {
    packages: Record<string, { inBundle?: boolean }>;
  };
  return Object.keys(lock.packages).filter((path) => lock.packages[path].inBundle);
}

/** Notes in `files` what goes into the scripts that browsers get. */
export function recordBundled(files: string[]): Plugin {
  return {
    name: 'record-bundled',
    generateBundle(_, bundle) {
      if (this.environment.config.consumer !== 'client') return;
      for (const output of Object.values(bundle)) {
        if (output.type === 'chunk') files.push(...output.moduleIds);
      }
    },
  };
}
