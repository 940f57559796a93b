import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const restrictImports = (...patterns) => ({ '@typescript-eslint/no-restricted-imports': ['error', { patterns }] });
const OTHER_LAYER = (layers) => `^(#|(\\.\\./)+)(${layers})/`;

export default defineConfig(
  { ignores: ['out', 'dist', '.cache', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  { rules: { eqeqeq: 'error', '@typescript-eslint/consistent-type-imports': 'error' } },
  { files: ['build/**', 'test/**'], languageOptions: { globals: globals.node } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  // In the evaluator and the equity loops, indexes are in range by construction and a check would cost time.
  {
    files: ['test/**', 'engine/odds/{boards,deals,outs,ranges,tally}.ts', 'engine/ranking/{high,low,hand-rule}.ts'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['{engine,electron,renderer}/**/*.{ts,vue}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['engine/**'],
    rules: {
      ...restrictImports({
        regex: `^(node:|electron$|vue$|better-sqlite3$)|${OTHER_LAYER('electron|renderer')}`,
        message: 'The engine is pure: no Node, Electron, Vue or SQL.',
      }),
      'no-restricted-globals': ['error', 'process', 'window', 'document', 'Buffer'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Randomness is passed in.' },
        { object: 'Date', property: 'now', message: 'Time is passed in.' },
      ],
    },
  },
  { files: ['electron/**'], rules: restrictImports({ regex: OTHER_LAYER('renderer') }) },
  {
    files: ['electron/store/**', 'electron/cli/**'],
    rules: restrictImports({
      regex: `^electron$|${OTHER_LAYER('renderer')}`,
      message: 'The store and the command run without Electron.',
    }),
  },
  {
    files: ['renderer/**'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: {
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
      ...restrictImports({
        regex: `^(node:|electron$|#engine/(?!language$|session/table-config$|(\\w+/)?words\\b|games/|cards/|rulings/|ranking/value$|training/skills$)|#electron/(?!contract$))|^(\\.\\./)+(engine|electron)/`,
        allowTypeImports: true,
        message: 'No poker rule lives in the renderer: it takes types, words, cards, game data and the contract.',
      }),
    },
  },
);
