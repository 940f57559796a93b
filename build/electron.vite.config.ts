import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';

/** Lists the bundled libraries with their licences, for the About dialog. */
const license = { fileName: 'licences.json' };

export default defineConfig({
  main: {
    build: {
      license,
      rollupOptions: {
        input: {
          main: 'electron/main.ts',
          'odds-worker': 'electron/workers/odds-worker.ts',
          'library-worker': 'electron/workers/library-worker.ts',
          'reader-worker': 'electron/workers/reader-worker.ts',
        },
        // Workers are found beside the code that starts them.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    // A sandboxed preload script cannot be an ES module.
    build: { rollupOptions: { input: { preload: 'electron/preload.ts' }, output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'renderer',
    plugins: [vue()],
    build: {
      license,
      minify: true,
      cssTarget: 'chrome140',
      assetsInlineLimit: 0,
      rollupOptions: { input: 'renderer/index.html' },
    },
  },
});
