import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    ssr: true,
    rollupOptions: {
      input: { kicker: 'electron/cli/kicker.ts', 'reader-worker': 'electron/workers/reader-worker.ts' },
      // Workers are found beside the code that starts them.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
    outDir: 'out/cli',
    target: 'node22',
  },
  ssr: { noExternal: true, external: ['better-sqlite3'] },
});
