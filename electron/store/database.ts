import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { MIGRATIONS } from './migrations';

export type Connection = Database.Database;

export const STORE_FILE = 'kicker.db';

export function openStore(folder: string): Connection {
  mkdirSync(folder, { recursive: true });
  const db = new Database(join(folder, STORE_FILE));
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = FULL');
  db.pragma('foreign_keys = ON');
  migrate(db);
  return db;
}

function migrate(db: Connection): void {
  const version = (): number => db.pragma('user_version', { simple: true }) as number;
  if (version() === MIGRATIONS.length) return;
  // The version is read again under the write lock, because the app and the command may start together.
  db.transaction(() => {
    if (version() > MIGRATIONS.length) throw new Error(`The store has version ${version()}, from a newer Kicker`);
    for (const migration of MIGRATIONS.slice(version())) db.exec(migration);
    db.pragma(`user_version = ${MIGRATIONS.length}`);
  }).immediate();
}

const statements = new WeakMap<Connection, Map<string, Database.Statement>>();

/** A prepared statement, made once for each connection. */
export function sql<Row = unknown>(db: Connection, source: string): Database.Statement<unknown[], Row> {
  const cache = statements.get(db) ?? new Map<string, Database.Statement>();
  statements.set(db, cache);
  const statement = cache.get(source) ?? db.prepare(source);
  cache.set(source, statement);
  return statement as Database.Statement<unknown[], Row>;
}
