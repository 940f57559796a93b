import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ROOT } from '../e2e/support/app';

/** A user's shell has none of the settings that npm hands down from this project. */
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_config_(ignore_scripts|local_prefix)$/i.test(name),
);
const env = { ...Object.fromEntries(inherited), LC_ALL: 'en_US.UTF-8' };

let folder: string;
const shell = (line: string, cwd = folder) => execSync(line, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

test.beforeAll(() => (folder = mkdtempSync(join(tmpdir(), 'kicker command '))));
test.afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

test('the command installs from the packed file, imports a hand, and reviews one even without SQLite', () => {
  shell(`npm pack --ignore-scripts=false --pack-destination "${folder}"`, ROOT);
  const [packed] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  shell(`npm install --prefer-offline --no-audit ./${packed}`);

  const kicker = join('node_modules', '.bin', 'kicker');
  const hand = 'node_modules/kicker/examples/kicker.phh';
  expect(JSON.parse(shell(`${kicker} import ${hand} --data-dir data --json`))).toMatchObject({ added: 1 });
  rmSync(join(folder, 'node_modules', 'better-sqlite3'), { recursive: true });
  expect(shell(`${kicker} review ${hand}`)).toMatch(/kickers? decides?/);
});
