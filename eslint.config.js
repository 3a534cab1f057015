import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const LAYERS = ['games', 'runner', 'storage', 'components', 'content', 'build', 'layouts', 'pages'];

/** Imports run one way: `files` may reach only the layers in `allowed`, and the `exceptions`. */
function layer(files, allowed, exceptions = '$^') {
  const closed = LAYERS.filter((name) => !allowed.includes(name)).join('|');
  const regex = `^(?!${exceptions})(#|(\\.\\./)+)(${closed})/`;
  const message = `This file may import only from: ${allowed.join(', ')}.`;
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

export default defineConfig(
  globalIgnores(['dist', '.astro', '.tools', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  layer(['src/games/**'], ['games']),
  layer(['src/runner/**'], ['games', 'runner']),
  layer(['src/storage/**'], ['games', 'storage']),
  layer(['src/content/lessons/**/*.ts'], ['games'], '#runner/exercise\\.ts|#content/course\\.ts'),
  layer(['src/content/lessons/**/figure*.ts'], ['games'], '#components/figures/'),
  layer(['src/build/**'], ['games', 'runner', 'content', 'build']),
  layer(['src/components/**'], ['games', 'runner', 'storage', 'components', 'content', 'build']),
  {
    files: ['src/games/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'Date', 'performance', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    // A starter is unfinished on purpose.
    files: ['src/content/lessons/**/starter.ts'],
    rules: {
      '@typescript-eslint/no-unused-vars': 'off',
      'prefer-const': 'off',
      'no-empty': 'off',
      'no-useless-assignment': 'off',
    },
  },
  {
    // A mended bug hunt keeps its starter's parameters, even one that only the bug used.
    files: ['src/content/lessons/**/solution.ts'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { args: 'none' }] },
  },
);
