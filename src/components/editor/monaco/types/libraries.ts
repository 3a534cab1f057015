const sources = import.meta.glob<string>(
  ['/node_modules/typescript/lib/lib.{es5,es201*,es202[0-3]*,decorators*}.d.ts', '!**/*.full.d.ts'],
  { query: '?raw', import: 'default', eager: true, exhaustive: true },
);

/** TypeScript's own declarations of the language, by file name. The DOM's are left out. */
export const LIBRARIES = new Map(
  Object.entries(sources).map(([path, text]) => [path.slice(path.lastIndexOf('/')), text]),
);
