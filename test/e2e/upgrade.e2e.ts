import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, ROOT, test } from './support/app';

const COPIES = 100;

/** The first release's store, with each hand many times over. */
function fillOldStore(path: string): void {
  copyFileSync(join(ROOT, 'test', 'fixtures', 'released', 'a70d4a1', 'kicker.db'), path);
  const db = new Database(path);
  db.exec(`CREATE TEMP TABLE copies AS
      WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${COPIES - 1})
      SELECT 100 * i + id AS copy, id AS source FROM n, hands;
    INSERT INTO hands SELECT copy, identity || '-' || copy, kind, played_at, player, pot, net, currency, net_money, conduct
      FROM copies JOIN hands ON id = source;
    INSERT INTO records SELECT copy, record, original FROM copies JOIN records ON hand = source`);
  db.close();
}

test('a large old library shows its upgrade, and opens whole after a kill in the middle of it', async ({ kicker }) => {
  fillOldStore(join(kicker.dataDir, 'kicker.db'));
  await kicker.launch();
  const progress = await kicker.app.firstWindow();
  await expect(progress.getByRole('progressbar', { name: 'Updating your library' })).toBeVisible();
  await progress.waitForFunction(() => document.querySelector('progress')!.value > 0);
  await kicker.kill();

  await kicker.launch();
  const findApp = () => kicker.app.windows().find((page) => page.url().includes('#/'));
  await expect.poll(findApp, { timeout: 60_000 }).toBeDefined();
  kicker.page = findApp()!;
  expect(await kicker.call('hands.count', { filter: {} })).toMatchObject({ hands: 44 * COPIES });
  expect(await kicker.call('hands.choices')).toMatchObject({ binned: COPIES });
});
