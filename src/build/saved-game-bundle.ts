import { build } from 'esbuild';
import { BROWSERS } from './browsers.ts';
import { licencesFor } from './licences.ts';

/** One classic script that plays a saved game file, with its own styles and licence notices. */
export async function savedGameBundle(): Promise<{ script: string; modules: string[] }> {
  const { outputFiles, metafile } = await build({
    entryPoints: ['src/features/play/saved-game.tsx'],
    define: { 'import.meta.env': '{"BASE_URL":"/"}' },
    target: BROWSERS,
    format: 'iife',
    charset: 'utf8',
    outdir: 'unwritten',
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  const output = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  const styles = `Object.assign(document.createElement('style'),{textContent:${JSON.stringify(output('.css'))}})`;
  const modules = Object.keys(metafile.inputs);
  // Nothing in a notice may end its comment, or the script element around it.
  const notices = licencesFor(modules).replace(/\*\/|<\//g, (mark) => `${mark[0]} /`);
  return { script: `/*\n${notices}*/\ndocument.head.append(${styles});${output('.js')}`, modules };
}
