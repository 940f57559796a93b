import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { failureWords, saysDamaged } from '#electron/failures';
import { BACKUP_FOLDER, type Connection, isDamage, openStore, STORE_FILE } from '#electron/store/database';
import { loadHand } from '#electron/store/hands';
import { annotate, loadAnnotation } from '#electron/store/notes';
import {
  backUpAutomatically,
  isBackupDue,
  latestBackup,
  noteDamage,
  openChecked,
  restoreFile,
  setAside,
} from '#electron/store/recovery';
import { changeSettings } from '#electron/store/settings';
import { damageIn, idsOf, imported, numberedHand, phhs, store, tempFolder, tempStore } from '../support/library';

const PAGE = 4096;
const day = (number: number) => new Date(Date.UTC(2026, 0, number));

function using<Result>(db: Connection, work: (db: Connection) => Result): Result {
  try {
    return work(db);
  } finally {
    db.close();
  }
}

function thrownBy(work: () => unknown): unknown {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown');
}

/** A closed store of three hands, backed up after the first and after the second. */
function library() {
  const folder = tempFolder();
  const roots = using(openStore(folder), (db) => {
    changeSettings(db, { speed: 'slow' });
    for (const number of [1, 2]) {
      store(db, numberedHand(number));
      backUpAutomatically(db, folder, day(number));
    }
    store(db, numberedHand(3));
    return new Map(db.prepare('SELECT name, rootpage FROM sqlite_schema').raw().all() as [string, number][]);
  });
  const file = join(folder, STORE_FILE);
  const withoutTable = (name: string) =>
    readFileSync(file).fill('x', (roots.get(name)! - 1) * PAGE, roots.get(name)! * PAGE);
  return { folder, file, bytes: readFileSync(file), withoutTable };
}

function expectRecovery(folder: string, damaged: Buffer) {
  expect(isDamage(thrownBy(() => openChecked(folder).close()))).toBe(true);
  expect(readFileSync(join(setAside(folder, day(9))!, STORE_FILE)).equals(damaged)).toBe(true);
  restoreFile(latestBackup(folder)!.path, folder);
  expect(using(openChecked(folder), (db) => [idsOf(db), damageIn(db)])).toEqual([[1, 2], []]);
}

test.each<[string, (sound: ReturnType<typeof library>) => Buffer]>([
  ['a garbage header', ({ bytes }) => bytes.fill('x', 0, 100)],
  ['its second half missing', ({ bytes }) => bytes.subarray(0, bytes.length / 2)],
  ['one byte left', ({ bytes }) => bytes.subarray(0, 1)],
  ['nothing left', () => Buffer.alloc(0)],
  ['damage where the settings are', ({ withoutTable }) => withoutTable('documents')],
  [
    'damage in the text of the settings',
    ({ bytes }) => bytes.fill('x', bytes.indexOf('"speed"'), bytes.indexOf('"slow"')),
  ],
])('a store with %s is set aside as it is, and the latest backup restored', (_name, damage) => {
  const sound = library();
  const damaged = damage(sound);
  writeFileSync(sound.file, damaged);
  expectRecovery(sound.folder, damaged);
});

test('damage that is met later is reported, and dealt with at the next start', () => {
  const { folder, file, withoutTable } = library();
  const damaged = withoutTable('records');
  writeFileSync(file, damaged);
  expect(saysDamaged(failureWords(using(openChecked(folder), (db) => thrownBy(() => loadHand(db, 1)))))).toBe(true);
  noteDamage(folder);
  expectRecovery(folder, damaged);
});

test('a false alarm leaves a sound store in place, and one that cannot be noted is no second fault', () => {
  const { folder } = library();
  noteDamage(folder);
  expect(using(openChecked(folder), idsOf)).toEqual([1, 2, 3]);
  expect(() => noteDamage(join(folder, 'gone'))).not.toThrow();
});

test('a store that is gone while it has backups is not silently replaced by an empty one', () => {
  const { folder, file } = library();
  rmSync(file);
  expect(isDamage(thrownBy(() => openChecked(folder).close()))).toBe(true);
  expect(setAside(folder, day(9))).toBeNull();
});

test('a damaged backup is passed over', () => {
  const { folder } = library();
  writeFileSync(latestBackup(folder)!.path, 'not a database, though long enough to be taken for one');
  expect(basename(latestBackup(folder)!.path)).toContain('2026-01-01');
});

test('three automatic backups are kept, and an empty store replaces none', () => {
  const folder = tempFolder();
  const db = tempStore(folder);
  const days = () =>
    readdirSync(join(folder, BACKUP_FOLDER))
      .sort()
      .map((name) => /2026-01-(\d+)/.exec(name)?.[1]);
  store(db, numberedHand(1));
  expect(isBackupDue(folder, new Date())).toBe(true);
  for (const number of [1, 2, 3, 4, 5]) backUpAutomatically(db, folder, day(number));
  backUpAutomatically(tempStore(), folder, day(6));
  expect(days()).toEqual(['03', '04', '05']);
  expect([0, 2].map((hours) => isBackupDue(folder, new Date(Date.now() + hours * 3_600_000)))).toEqual([false, true]);
});

test('a backup made after the clock was set back is kept', () => {
  const folder = tempFolder();
  const db = tempStore(folder);
  store(db, numberedHand(1));
  for (const number of [21, 22, 23, 1]) backUpAutomatically(db, folder, day(number));
  expect(readdirSync(join(folder, BACKUP_FOLDER)).join()).toContain('2026-01-01');
});

test('a full disk is named, loses nothing, and the work can be done once there is room', async () => {
  const db = tempStore();
  store(db, numberedHand(0));
  annotate(db, 1, { note: 'Saved' });
  const text = phhs(...Array.from({ length: 100 }, (_, index) => numberedHand(index + 1)));
  db.pragma('max_page_count = 1');
  expect(await imported(db, { text }).catch((error) => failureWords(error).en)).toContain('The disk is full');
  expect(failureWords(thrownBy(() => annotate(db, 1, { note: 'x'.repeat(50_000) }))).en).toContain('The disk is full');
  expect([idsOf(db), loadAnnotation(db, 1).note, damageIn(db)]).toEqual([[1], 'Saved', []]);
  db.pragma('max_page_count = 100000');
  expect(await imported(db, { text })).toMatchObject({ added: 100 });
});

/** Root may write anywhere, so it becomes nobody for a while. */
function asOrdinaryUser<Result>(work: () => Result): Result {
  if (process.geteuid?.() !== 0) return work();
  process.seteuid!(65534);
  try {
    return work();
  } finally {
    process.seteuid!(0);
  }
}

test.skipIf(process.platform === 'win32').each([
  ['folder', 0o555, 0o666],
  ['file', 0o777, 0o444],
])('a read-only %s is named and loses nothing', (_name, folderMode, fileMode) => {
  const { folder, file, bytes } = library();
  chmodSync(file, fileMode);
  chmodSync(folder, folderMode);
  onTestFinished(() => chmodSync(folder, 0o700));
  const error = asOrdinaryUser(() => thrownBy(() => using(openChecked(folder), (db) => store(db, numberedHand(4)))));
  expect(failureWords(error).en).toContain('may not write');
  expect(readFileSync(file).equals(bytes)).toBe(true);
});
