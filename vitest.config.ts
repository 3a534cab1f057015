import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{unit,content}/**/*.test.ts'],
    // Vitest would leave a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    // No test measures time: this only stops one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
