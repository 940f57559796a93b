import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
    // The default keeps one core free, which is half of a small build machine.
    maxWorkers: '100%',
  },
});
