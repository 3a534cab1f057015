import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { importRules } from './scripts/import-rules.js';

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
  {
    // A test that forgets to await can never fail.
    files: ['{src,tests,bench}/**/*.{ts,tsx}', '{cli,scripts}/**/*.js'],
    ignores: ['**/*.astro/*'],
    languageOptions: { parser: tseslint.parser, parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-floating-promises': 'error' },
  },
  {
    files: ['tests/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          property: 'waitForTimeout',
          message: 'Wait for something to happen, or drive page.clock.',
        },
      ],
    },
  },
  importRules,
  {
    files: ['src/games/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'Date', 'performance', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    // A starter is unfinished on purpose.
    files: ['**/starter.ts'],
    rules: {
      '@typescript-eslint/no-unused-vars': 'off',
      'prefer-const': 'off',
      'no-empty': 'off',
      'no-useless-assignment': 'off',
    },
  },
  {
    // First Steps shows `let` before anything changes, and fragments whose results nothing uses.
    files: ['src/content/lessons/start/**/{listings,question,solution}.ts'],
    rules: { 'prefer-const': 'off', 'no-useless-assignment': 'off' },
  },
  {
    files: ['src/content/lessons/start/*/listings.ts'],
    rules: { '@typescript-eslint/no-unused-vars': 'off' },
  },
  {
    // A mended bug hunt keeps its starter's parameters, even one that only the bug used.
    files: ['src/content/lessons/**/solution.ts'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { args: 'none' }] },
  },
);
