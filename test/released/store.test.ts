import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type Bot, TableHost } from '#electron/host/table-host';
import { restore } from '#electron/transfer/backup';
import { UNWATCHED } from '#electron/store/job';
import { STORE_FILE } from '#electron/store/database';
import { loadHand } from '#electron/store/hands';
import { loadAnnotation } from '#electron/store/notes';
import { loadProgress } from '#electron/store/progress';
import { openChecked } from '#electron/store/recovery';
import { loadSettings } from '#electron/store/settings';
import { upgradeStore } from '#electron/store/upgrade';
import { reviewOf } from '#engine/review/review';
import { masteryOf } from '#engine/training/progress';
import { ROOT } from '../support/kicker';
import { damageIn, idsOf, tempFolder, tempStore } from '../support/library';
import { passiveAction, seededWorld } from '../support/random-play';

const RELEASE = join(ROOT, 'test', 'fixtures', 'released', 'a70d4a1');
const caller: Bot = async ({ situation }) => ({ action: passiveAction(situation.turn), reason: { why: 'show' } });

function opened() {
  const folder = tempFolder();
  copyFileSync(join(RELEASE, 'kicker.db'), join(folder, STORE_FILE));
  upgradeStore(folder);
  const db = openChecked(folder);
  onTestFinished(() => void db.close());
  return db;
}

async function restored() {
  const db = tempStore();
  await restore(db, join(RELEASE, 'backup.kicker'), UNWATCHED);
  return db;
}

describe.each([
  ['store', opened],
  ['backup', restored],
])('the released %s', (_name, open) => {
  test('has every hand, and each can be reviewed', async () => {
    const db = await open();
    expect(damageIn(db)).toEqual([]);
    const records = idsOf(db).map((id) => loadHand(db, id)!.record);
    expect(records).toHaveLength(44);
    const played = records.filter(({ info }) => info.source === 'practice').map(({ setup }) => setup.game);
    expect(new Set(played)).toEqual(new Set(['holdem', 'omaha', 'omaha8', 'draw', 'stud', 'stud8']));
    expect(records.filter((record) => reviewOf(record, true).outcome)).toHaveLength(43);
    expect(idsOf(db, { game: 'stud8' })).toHaveLength(3);
  });

  test('has its notes, tags and stars', async () => {
    const db = await open();
    const annotations = idsOf(db).map((id) => loadAnnotation(db, id));
    expect(annotations.filter(({ starred, note }) => starred || note)).toEqual([
      { starred: true, tags: ['bluff', 'später'], note: 'Zu früh erhöht?\nAsk about "pot odds".' },
      { starred: true, tags: [], note: '' },
      { starred: false, tags: ['kicker'], note: 'The queen plays.' },
    ]);
  });

  test('has its progress', async () => {
    const progress = loadProgress(await open());
    expect(progress).toMatchObject({ lessonsDone: ['cards', 'pairs', 'ties'], bests: { 'who-wins 1': 9 } });
    expect(Object.keys(progress.skills)).toHaveLength(6);
    expect(masteryOf(progress, 'pot.side-pots')).toMatchObject({ standing: 'weak', right: 1, wrong: 1 });
  });
});

test('the released store has its settings', () => {
  const settings = loadSettings(opened());
  expect(settings).toMatchObject({
    language: 'de',
    numberFormat: 'comma',
    theme: 'light',
    zoom: 125,
    cardColours: 'four',
    speed: 'slow',
    nameMyHand: false,
    drillLevel: 2,
    inBigBlinds: true,
  });
  expect(
    Object.values(settings.tables)
      .map(({ game, seats }) => `${game} ${seats}`)
      .sort(),
  ).toEqual(['draw', 'holdem', 'omaha', 'omaha8', 'stud', 'stud8'].map((game) => `${game} 4`));
});

test('the released store’s table resumes at its turn, and plays on into the next hand', async () => {
  const db = opened();
  const host = new TableHost(db, seededWorld(2), caller);
  let table = host.current()!;
  expect(table).toMatchObject({ waitingFor: 'hero', hand: { pot: 3800, turn: { player: 3, toCall: 400 } } });
  expect(table.hand.players[3].cards.map(({ card }) => card)).toEqual([51, 46, 36, 34, 21]);
  while (table.waitingFor)
    ({ table } = await host.command(table.revision, { type: table.waitingFor === 'hero' ? 'timeout' : 'advance' }));
  expect(idsOf(db)).toHaveLength(45);

  ({ table } = await host.command(table.revision, { type: 'next-hand', rebuys: { hero: false, bots: false } }));
  expect(table.hand.setup).toMatchObject({ game: 'draw', buttonSeat: 2 });
  expect(table.hand.setup.players.reduce((chips, { stack }) => chips + stack, 0)).toBe(32_000);
});
