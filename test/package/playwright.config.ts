import { defineConfig } from '@playwright/test';
import windowTests from '../playwright.config';

export default defineConfig(windowTests, {
  testDir: '.',
  testMatch: '*.package.ts',
  outputDir: '../../test-results/package',
  fullyParallel: false,
});
