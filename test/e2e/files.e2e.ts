import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Kicker, ROOT, test } from './support/app';

const example = (name: string) => join(ROOT, 'examples', name);

function pickInDialogs({ app }: Kicker, path: string) {
  return app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
  }, path);
}

test('a hand outlasts an import of the data folder, the command beside the app, and a kill', async ({ kicker }) => {
  const page = await kicker.start();
  await pickInDialogs(kicker, kicker.dataDir);
  await kicker.app.evaluate(({ Menu }) => void Menu.getApplicationMenu()!.getMenuItemById('import')!.click());
  await page.getByRole('button', { name: 'Choose a folder' }).click();
  await expect(page.getByRole('dialog', { name: 'Import report' })).toBeVisible();

  const command = spawnSync(
    process.execPath,
    ['build/launch.js', 'kicker', 'import', example('misread-boards.phhs'), '--json'],
    { cwd: ROOT, env: kicker.environment(), encoding: 'utf8' },
  );
  expect(command.status).toBe(0);
  const text = readFileSync(example('side-pot.phh'), 'utf8');
  expect(await kicker.call('library.import', { text })).toMatchObject({ added: 1 });

  await kicker.killAndRestart();
  expect(await kicker.call('library.import', { text })).toMatchObject({ added: 0, duplicates: 1 });
});

test('a backup that is opened leads to Restore, and equal refusals are given once', async ({ kicker }) => {
  await kicker.start();
  const folder = join(kicker.dataDir, 'old');
  mkdirSync(folder);
  for (const name of ['a', 'b', 'c', 'd']) writeFileSync(join(folder, `${name}.txt`), 'Hello');
  await kicker.call('library.import', { paths: [example('side-pot.phh')] });
  await pickInDialogs(kicker, join(folder, 'mine.kicker'));
  await kicker.call('library.back-up');
  await kicker.app.close();

  const page = await kicker.start({ args: [folder], env: { KICKER_DATA_DIR: join(kicker.dataDir, 'new') } });
  const reasons = page.locator('.refusals > li');
  await expect(reasons).toHaveText([/^4 × No poker hand.*c\.txt… and 1 more/, /Kicker backup.*mine\.kicker/]);
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(reasons.first()).toContainText('d.txt');
  await page.getByRole('button', { name: 'Restore: mine.kicker' }).click();
  await expect(page.locator('[data-count=added]')).toContainText('1');
});

test('the copy that a killed restore leaves is gone after the next start', async ({ kicker }) => {
  test.skip(process.platform === 'win32', 'A named pipe holds the restore up, and Windows has none among its files.');
  const page = await kicker.start();
  const path = join(kicker.dataDir, 'slow.kicker');
  spawnSync('mkfifo', [path]);
  await page.evaluate((backup) => void window.kicker.call('library.restore', backup), path);
  const copies = () => readdirSync(kicker.dataDir).filter((name) => name.endsWith('.partial'));
  await expect.poll(copies).toHaveLength(1);
  await kicker.killAndRestart();
  expect(copies()).toEqual([]);
});
