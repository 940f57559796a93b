import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { scratchFor } from './scratch';
import { BACKUP_FOLDER, type Connection, isKickerStore, openStore, STORE_FILE } from './database';

/** Reading a large store through takes long, so it is done only after damage was met, which this file notes. */
const CHECK_NEEDED = 'check-needed';
const AUTOMATIC = /^automatic-.*\.kicker$/;
const SET_ASIDE = 'damaged-';
const BACKUPS_KEPT = 3;
const HOUR = 3_600_000;
/** A small library is backed up every hour of use, a large one every day. */
const LARGE_BYTES = 50e6;

interface Backup {
  path: string;
  madeAt: Date;
}

const stamp = (time: Date): string => time.toISOString().replace(/[:.]/g, '-');

/** Or missing. SQLite takes a file of one byte for an empty one. */
export function isStoreEmpty(folder: string): boolean {
  return (statSync(join(folder, STORE_FILE), { throwIfNoEntry: false })?.size ?? 0) <= 1;
}

/** Whether the folder has, or once had, a store. */
export function hasTracesOfStore(folder: string): boolean {
  const namesIn = (path: string): string[] => (existsSync(path) ? readdirSync(path) : []);
  return (
    namesIn(folder).some((name) => name.startsWith(STORE_FILE) || name.startsWith(SET_ASIDE)) ||
    namesIn(join(folder, BACKUP_FOLDER)).some((name) => name.endsWith('.kicker'))
  );
}

/** Throws SQLite's own error if the store is damaged, or is gone although it has backups. */
export function openChecked(folder: string): Connection {
  const isDamaged = isStoreEmpty(folder)
    ? automaticBackups(folder).length > 0
    : existsSync(join(folder, CHECK_NEEDED)) && !isKickerStore(join(folder, STORE_FILE));
  if (isDamaged) throw new Database.SqliteError('The store failed its check', 'SQLITE_CORRUPT');
  rmSync(join(folder, CHECK_NEEDED), { force: true });
  return openStore(folder);
}

export function noteDamage(folder: string): void {
  try {
    writeFileSync(join(folder, CHECK_NEEDED), '');
  } catch (error) {
    console.error(error);
  }
}

/** Moves the store, with its journal, into a folder of its own, and returns that. Null if there is nothing to move. */
export function setAside(folder: string, now: Date): string | null {
  const files = [`${STORE_FILE}-wal`, `${STORE_FILE}-shm`, STORE_FILE].filter((file) => existsSync(join(folder, file)));
  if (files.length === 0) return null;
  const aside = join(folder, SET_ASIDE + stamp(now));
  mkdirSync(aside);
  for (const file of files) renameSync(join(folder, file), join(aside, file));
  return aside;
}

export function restoreFile(backup: string, folder: string): void {
  const partial = scratchFor(folder, join(folder, STORE_FILE));
  try {
    copyFileSync(backup, partial.path);
    renameSync(partial.path, join(folder, STORE_FILE));
  } finally {
    partial.discard();
  }
}

/** The newest first. */
function automaticBackups(folder: string): Backup[] {
  const backups = join(folder, BACKUP_FOLDER);
  const names = existsSync(backups) ? readdirSync(backups).filter((name) => AUTOMATIC.test(name)) : [];
  return names
    .sort()
    .reverse()
    .map((name) => ({ path: join(backups, name), madeAt: statSync(join(backups, name)).mtime }));
}

export function latestBackup(folder: string): Backup | undefined {
  return automaticBackups(folder).find(({ path }) => isKickerStore(path));
}

export function isBackupDue(folder: string, now: Date): boolean {
  const age = now.getTime() - (automaticBackups(folder)[0]?.madeAt.getTime() ?? 0);
  return Math.abs(age) >= (statSync(join(folder, STORE_FILE)).size > LARGE_BYTES ? 24 * HOUR : HOUR);
}

/** Older backups go only once the new one is complete. A store without anything in it never replaces them. */
export function backUpAutomatically(db: Connection, folder: string, now: Date): void {
  const isEmpty = !db
    .prepare(`SELECT 1 FROM hands UNION ALL SELECT 1 FROM documents WHERE name = 'progress' LIMIT 1`)
    .get();
  if (isEmpty) return;
  const backups = join(folder, BACKUP_FOLDER);
  const older = automaticBackups(folder);
  mkdirSync(backups, { recursive: true });
  // Version 0.1.0 left this behind when it was killed.
  rmSync(join(backups, 'automatic.partial'), { force: true });
  const partial = scratchFor(folder, join(backups, 'automatic'));
  try {
    db.prepare('VACUUM INTO ?').run(partial.path);
    renameSync(partial.path, join(backups, `automatic-${stamp(now)}.kicker`));
  } finally {
    partial.discard();
  }
  for (const { path } of older.slice(BACKUPS_KEPT - 1)) rmSync(path);
}
