// Knip finds dead files, exports and packages. These are the files that no import leads to.
export default {
  entry: [
    'src/content/lessons/*/course.ts',
    'scripts/templates/**/*.mdx',
    '{src/content/lessons,scripts/templates}/**/{answers,exercise,figure,listings,solution,starter}.ts',
    'src/games/*/{demo,game}.ts',
    'src/games/*/rules/*.ts',
    'src/features/offline/{archive,main}.ts',
    'src/features/play/saved-game.tsx',
    'src/runner/worker/{serve,live-rules,check-calls}.ts',
    'src/runner/worker/round/main.ts',
    'src/content/studio/examples/*.ts',
    'src/kit/take-away/kit.ts',
  ],
  project: ['{src,cli,scripts,tests,bench}/**/*.{js,ts,tsx,astro,mdx}'],
};
