import { strToU8, zipSync } from 'fflate';
import { takeAwayStrings } from '#content/strings/take-away.ts';
import { KIT_FUNCTIONS } from '#kit/names.ts';
import type { StudioFiles } from '#components/program/studio-files.ts';
import { pageWith } from './page.ts';
import { startLine, wrapGame, type Leaving } from './wrap-game.ts';

const LONGEST_NAME = 40;

const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

/** npm allows a package's name only these characters, and every system allows them in a folder's. */
function packageName(title: string): string {
  const words = title.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return ['game', ...words].join('-').slice(0, LONGEST_NAME);
}

function projectFiles(game: Leaving, { kit, versions }: StudioFiles): Record<string, string> {
  const imports = ['play', ...KIT_FUNCTIONS, 'performance', 'Date'].map((name) => `  ${name},\n`);
  const scripts = {
    dev: 'vite',
    check: 'tsc',
    // The studio runs code that has type errors, so they do not stop a build either.
    build: 'vite build --base=./',
  };
  const compilerOptions = {
    target: 'ES2022',
    module: 'ESNext',
    moduleResolution: 'bundler',
    strict: true,
    noImplicitAny: false,
    noEmit: true,
  };
  const name = packageName(game.title);
  return {
    'README.md': takeAwayStrings[game.language].readme(
      game.title.replace(/[\\`*_[\]<>&#]/g, '\\$&'),
    ),
    'package.json': json({
      name,
      private: true,
      type: 'module',
      scripts,
      devDependencies: versions,
    }),
    'tsconfig.json': json({ compilerOptions, include: ['src'] }),
    '.gitignore': 'node_modules/\ndist/\n',
    'index.html': pageWith(game, '<script type="module" src="/src/game.ts"></script>'),
    'src/game.ts': `import {\n${imports.join('')}} from './kit';\n\n${wrapGame(game, 'TypeScript')}\n${startLine(game)}`,
    'src/kit.ts': kit.typeScript,
  };
}

/** The game as a Vite and TypeScript project, in one folder of a zip file. */
export function projectZip(game: Leaving, files: StudioFiles): Uint8Array<ArrayBuffer> {
  const folder = packageName(game.title);
  const entries = Object.entries(projectFiles(game, files));
  const zipped = entries.map(([path, text]) => [`${folder}/${path}`, strToU8(text)] as const);
  return zipSync(Object.fromEntries(zipped));
}
