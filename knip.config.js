// Knip finds dead files, exports and packages. These are the files that no import leads to.
export default {
  entry: [
    'src/content/lessons/*/course.ts',
    'scripts/templates/**/*.mdx',
    '{src/content/lessons,scripts/templates}/**/{answers,changes,checks,exercise,figure,listings,program,runs,solution,starter}.ts',
    'src/games/*/{demo,game}.ts',
    'src/games/*/rules/*.ts',
    'src/features/offline/{archive,main}.ts',
    'src/features/play/saved-game.tsx',
    'src/server/class-server.ts',
    'src/runner/worker/{serve,live-rules,check-calls}.ts',
    'src/runner/worker/round/{serve,check/examiner}.ts',
    'src/content/studio/examples/*.ts',
    'src/kit/take-away/kit.ts',
  ],
  project: ['{src,cli,scripts,tests,bench}/**/*.{js,ts,tsx,astro,mdx}'],
};
