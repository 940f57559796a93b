import { mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { codeOf, WordedError } from '../failures';
import { MIGRATIONS } from './migrations';

export type Connection = Database.Database;

export const STORE_FILE = 'kicker.db';
export const BACKUP_FOLDER = 'backups';
/** "KICK", in the file's header. */
const APPLICATION_ID = 0x4b49434b;
const BUSY_MILLISECONDS = 10_000;
/** Room for one index of a million hands. It is taken only as needed. */
const CACHE_KILOBYTES = 64_000;

const FROM_NEWER_VERSION = {
  en: 'This library was saved by a newer version of Kicker. It has not been touched. Update Kicker to open it.',
  de: 'Diese Sammlung stammt von einer neueren Version von Kicker. Sie wurde nicht verändert. Aktualisiere Kicker, um sie zu öffnen.',
};

export function openStore(folder: string, migrations: readonly string[] = MIGRATIONS): Connection {
  mkdirSync(folder, { recursive: true });
  const version = peekAtVersion(join(folder, STORE_FILE), migrations.length);
  if (version > migrations.length) throw new WordedError(FROM_NEWER_VERSION);
  const db = new Database(join(folder, STORE_FILE), { timeout: BUSY_MILLISECONDS });
  try {
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    db.pragma(`cache_size = -${CACHE_KILOBYTES}`);
    // An insert that fires a trigger keeps a journal of its own, which would otherwise spill into a file.
    db.pragma('temp_store = MEMORY');
    if (version > 0 && version < migrations.length) backUpAndMigrate(db, migrations, folder);
    else if (version === 0) migrate(db, migrations);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Whether the file is one of Kicker's own, and sound. It reads the whole file. */
export function isKickerStore(path: string): boolean {
  const db = new Database(path, { readonly: true });
  try {
    return (
      db.pragma('application_id', { simple: true }) === APPLICATION_ID &&
      db.pragma('quick_check', { simple: true }) === 'ok'
    );
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  } finally {
    db.close();
  }
}

export function isDamage(error: unknown): boolean {
  return ['SQLITE_CORRUPT', 'SQLITE_NOTADB'].includes(codeOf(error));
}

/** Looks without the right to write, so that a store that is refused or damaged stays exactly as it is. */
function peekAtVersion(path: string, latest: number): number {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return 0;
  const db = new Database(path, { readonly: true, timeout: BUSY_MILLISECONDS });
  try {
    db.prepare('SELECT count(*) FROM sqlite_schema').get();
    const version = versionOf(db);
    if (version > 0 && version <= latest) checkDocuments(db);
    return version;
  } catch (error) {
    // A first start that was killed leaves a journal, which only a writer can roll back.
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_READONLY_ROLLBACK') return 0;
    throw error;
  } finally {
    db.close();
  }
}

/** The window cannot open without its settings, so damage there must be found before it is tried. */
function checkDocuments(db: Connection): void {
  if (db.prepare('SELECT 1 FROM documents WHERE NOT json_valid(json)').get())
    throw new Database.SqliteError('A document is unreadable', 'SQLITE_CORRUPT');
}

/** A failure leaves the store as it was, so its backup goes again, and trying over and over does not fill the disk. */
function backUpAndMigrate(db: Connection, migrations: readonly string[], folder: string): void {
  const backup = join(folder, BACKUP_FOLDER, `format-${versionOf(db)}-${Date.now()}-${process.pid}.kicker`);
  mkdirSync(join(folder, BACKUP_FOLDER), { recursive: true });
  try {
    db.prepare('VACUUM INTO ?').run(backup);
    migrate(db, migrations);
  } catch (error) {
    rmSync(backup, { force: true });
    throw error;
  }
}

function versionOf(db: Connection): number {
  return db.pragma('user_version', { simple: true }) as number;
}

/** The version is read again under the write lock, because the app and the command may start together. */
function migrate(db: Connection, migrations: readonly string[]): void {
  db.transaction(() => {
    for (const migration of migrations.slice(versionOf(db))) db.exec(migration);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}

const statements = new WeakMap<Connection, Map<string, Database.Statement>>();

/** A prepared statement, made once for each connection. */
export function sql<Row = unknown>(db: Connection, source: string): Database.Statement<unknown[], Row> {
  let cache = statements.get(db);
  if (!cache) statements.set(db, (cache = new Map()));
  let statement = cache.get(source);
  if (!statement) cache.set(source, (statement = db.prepare(source)));
  return statement as Database.Statement<unknown[], Row>;
}

const ITEMS_PER_TRANSACTION = 500;
const BREATHER_MILLISECONDS = 5;

/** Long work is cut up, with a pause between the pieces, so that the practice table never waits long for the lock. */
export async function inShortTransactions<Item>(
  db: Connection,
  items: readonly Item[],
  work: (item: Item) => void,
): Promise<void> {
  for (let start = 0; start < items.length; start += ITEMS_PER_TRANSACTION) {
    if (start > 0) await setTimeout(BREATHER_MILLISECONDS);
    db.transaction(() => items.slice(start, start + ITEMS_PER_TRANSACTION).forEach(work)).immediate();
  }
}
