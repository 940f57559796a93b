import { defineConfig } from 'vitest/config';

/** It replaces the catalogue of games, so it needs modules of its own. */
const ISOLATED = ['test/shape/unshipped-games.test.ts'];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    // The default keeps one core free, which is half of a small build machine.
    maxWorkers: '100%',
    projects: [
      // Loading the engine anew for each file would take a quarter of the time.
      { extends: true, test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: ISOLATED, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
