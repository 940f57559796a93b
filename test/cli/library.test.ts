import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { openStore, STORE_FILE } from '#electron/store/database';
import { backUpAutomatically, openChecked } from '#electron/store/recovery';
import { range } from '#engine/lists';
import { kicker, kickerJson, ROOT, tempFile } from '../support/kicker';
import { exported, idsOf, numberedHand, phhs, store, tempFolder, tempStore } from '../support/library';

/** A closed library of one hand, with an automatic backup. */
function library() {
  const folder = tempFolder();
  const db = openStore(folder);
  store(db, numberedHand(1));
  backUpAutomatically(db, folder, new Date());
  const recordsPage = db.prepare(`SELECT rootpage FROM sqlite_schema WHERE name = 'records'`).pluck().get() as number;
  const pageSize = db.pragma('page_size', { simple: true }) as number;
  db.close();
  return { folder, file: join(folder, STORE_FILE), records: [(recordsPage - 1) * pageSize, recordsPage * pageSize] };
}

test('where there never was a library, export says so and creates nothing', () => {
  const folder = tempFolder();
  expect(kicker(['export', '--data-dir', join(folder, 'typo')])).toEqual({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('typo does not exist'),
  });
  expect(kicker(['export', '--format', 'csv', '--data-dir', folder])).toEqual({
    status: 0,
    stdout: expect.stringContaining('played_at'),
    stderr: expect.stringContaining('no library in'),
  });
  expect(readdirSync(folder)).toEqual([]);
});

test.each([
  ['export', 'missing', rmSync],
  ['export', 'emptied', (file: string) => writeFileSync(file, '')],
  ['import', 'missing', rmSync],
])('%s fails on a library that is %s, and leaves the app its offer of a backup', (command, _, lose) => {
  const { folder, file } = library();
  lose(file);
  const before = readdirSync(folder);
  const run = kicker([command, ...(command === 'import' ? ['examples'] : []), '--data-dir', folder]);
  expect(run).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(/missing or empty.*automatic backup/) });
  expect(readdirSync(folder)).toEqual(before);
  expect(() => openChecked(folder)).toThrow('failed its check');
});

test('damage that export meets is found by the app at its next start', () => {
  const { folder, file, records } = library();
  writeFileSync(file, readFileSync(file).fill('x', records[0], records[1]));
  openChecked(folder).close();
  expect(kicker(['export', '--data-dir', folder])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/is damaged\. Start the app again with KICKER_DATA_DIR/),
  });
  expect(() => openChecked(folder)).toThrow('failed its check');
});

test('equal refusals are given once for people, and one by one in JSON', () => {
  const files = range(7).map((index) => tempFile(`${index}.txt`, 'Hello'));
  const args = ['import', ...files, '--data-dir', tempFolder()];
  expect(kicker(args).stderr.split('\n')).toEqual([
    '7 × No poker hand was found in it.',
    ...files.slice(0, 5).map((file) => `  ${file}`),
    '  … and 2 more (--json lists them all)',
    '',
  ]);
  expect(kickerJson(args).lines).toMatchObject([...files.map((file) => ({ file })), { refused: 7 }]);
});

test.skipIf(!existsSync('/dev/full'))('a full disk under the output is named, without a stack', () => {
  const full = openSync('/dev/full', 'w');
  onTestFinished(() => closeSync(full));
  for (const args of [['export', '--data-dir', library().folder], ['--help']]) {
    const { status, stderr } = spawnSync(process.execPath, ['out/cli/kicker.js', ...args, '--lang', 'en'], {
      cwd: ROOT,
      encoding: 'utf8',
      stdio: ['ignore', full, 'pipe'],
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^The output is incomplete\. The disk is full.*\n$/)]);
  }
});

test('a closed pipe is no fault, and does not cut an import short', async () => {
  const folder = tempFolder();
  const files = [tempFile('bad', 'Hello'), tempFile('good', phhs(numberedHand(1)))];
  const child = spawn(process.execPath, ['out/cli/kicker.js', 'import', ...files, '--json', '--data-dir', folder], {
    cwd: ROOT,
  });
  child.stdout.destroy();
  const [stderr] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([stderr, idsOf(tempStore(folder))]).toEqual(['', [1]]);
});

test('a better copy is reported as repaired, and counts among the duplicates', () => {
  const source = tempStore();
  store(source, numberedHand(1));
  const [masked, whole] = [true, false].map((maskNames) => tempFile('hand', exported(source, { maskNames })));
  const last = (...args: string[]) => kicker(['import', masked!, whole!, '--data-dir', tempFolder(), ...args]).stdout;
  expect(JSON.parse(last('--json'))).toEqual({ added: 1, duplicates: 1, refused: 0, repaired: 1 });
  expect(last()).toContain('1 was repaired');
});

test('an export says on standard error what other programs cannot read', () => {
  const folder = tempFolder();
  kicker(['import', 'test/fixtures/further-games.txt', '--data-dir', folder]);
  expect(kicker(['export', '--data-dir', folder])).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^Other PHH programs.* 6 hands.*1 hand of Big O/s),
  });
});
