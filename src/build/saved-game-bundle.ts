import { build } from 'esbuild';
import { BROWSERS } from './browsers.ts';

/** One classic script that plays a saved game file, and brings its own styles. */
export async function savedGameScript(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ['src/features/play/saved-game.ts'],
    define: { 'import.meta.env': '{"BASE_URL":"/"}' },
    target: BROWSERS,
    format: 'iife',
    charset: 'utf8',
    outdir: 'unwritten',
    bundle: true,
    minify: true,
    write: false,
  });
  const output = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  const styles = `Object.assign(document.createElement('style'),{textContent:${JSON.stringify(output('.css'))}})`;
  return `document.head.append(${styles});${output('.js')}`;
}
