import { build } from 'esbuild';

/** The class server as one module that Node 20 can run, which reads no TypeScript. */
export async function classServerBundle(): Promise<{ script: string; modules: string[] }> {
  const { outputFiles, metafile } = await build({
    entryPoints: ['src/server/class-server.ts'],
    platform: 'node',
    target: 'node20',
    format: 'esm',
    charset: 'utf8',
    bundle: true,
    metafile: true,
    write: false,
  });
  return { script: outputFiles[0].text, modules: Object.keys(metafile.inputs) };
}
