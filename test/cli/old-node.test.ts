import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, type Run, tempFile } from '../support/kicker';

const BINDING = readFileSync(join(ROOT, 'node_modules', 'better-sqlite3', 'binding.gyp'), 'utf8');
const NEEDED = Number(/NAPI_VERSION=(\d+)/.exec(BINDING)![1]);

function withNodeApi(version: number, args: string[]): Run {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'napi', { value: '${version}' })`;
  const command = ['--import', pretend, 'out/cli/kicker.js', ...args, '--lang', 'en'];
  return spawnSync(process.execPath, command, { cwd: ROOT, encoding: 'utf8' });
}

test('a Node that SQLite’s module would crash is named as too old, and still reviews', () => {
  const importing = ['import', 'examples/kicker.phh', '--data-dir', dirname(tempFile('empty', ''))];
  expect(withNodeApi(NEEDED - 1, importing)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('needs Node.js 22.14 or newer'),
  });
  expect(withNodeApi(NEEDED - 1, ['review', 'examples/kicker.phh']).status).toBe(0);
  expect(withNodeApi(NEEDED, importing).status).toBe(0);
});

test('the scripts ask for the same Node as SQLite’s module', () => {
  expect(readFileSync(join(ROOT, 'build', 'launcher', 'node.js'), 'utf8')).toContain(`SQLITE_NODE_API = ${NEEDED};`);
});
