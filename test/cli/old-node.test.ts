import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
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

test('where no newer Node can be fetched, the scripts still run on one that only SQLite’s module refuses', () => {
  const folder = dirname(tempFile('package.json', '{"type": "module"}'));
  cpSync(join(ROOT, 'build', 'launcher'), join(folder, 'build', 'launcher'), { recursive: true });
  const scriptsOn = (node: string): Run => {
    const script = `Object.defineProperties(process.versions, { node: { value: '${node}' }, napi: { value: '9' } });
      import('./build/launcher/node.js').then(({ findSuitableNode }) => process.stdout.write(findSuitableNode()));`;
    return spawnSync(process.execPath, ['-e', script], { cwd: folder, encoding: 'utf8', env: { PATH: '' } });
  };
  expect(scriptsOn('22.12.0')).toMatchObject({ status: 0, stdout: process.execPath });
  expect(scriptsOn('22.9.0')).toMatchObject({ status: 1, stderr: expect.stringContaining('needs Node.js 22.14') });
});
