import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath } from 'vite';

/**
 * The files under src/ that the patterns match, named as the bundler names them. A pattern that
 * matches nothing stops the build: after a move it would otherwise make pages slower in silence.
 */
export function sourceFiles(...patterns: string[]): string[] {
  return patterns.flatMap((pattern) => {
    const files = globSync(pattern, { cwd: 'src' });
    if (files.length === 0) {
      throw new Error(`The build names src/${pattern}, which matches no file. Has it moved?`);
    }
    return files.map((file) => normalizePath(resolve('src', file)));
  });
}
