import { defineConfig } from 'vite';

export default defineConfig({
  build: { ssr: 'cli/kicker.ts', outDir: 'out/cli', target: 'node22' },
  ssr: { noExternal: true, external: ['better-sqlite3'] },
});
