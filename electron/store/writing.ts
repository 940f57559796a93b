import { existsSync, mkdirSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { codeOf } from '../failures';
import { type Connection, sql } from './database';

/*
 * SQLite has one lock for writing and no queue for it: whoever finds it taken sleeps ever longer, and may miss every gap
 * in an import. So a writer that waits puts up a sign, which long work in any thread or process gives way to.
 */
const signOf = (db: Connection): string => join(dirname(db.name), 'waiting');

/** A sign that stays up for longer was left by a process that was killed. */
const SIGN_MILLISECONDS = 100;
/** A commit cannot give way, and it takes longer the more was written. */
const TRANSACTION_MILLISECONDS = 200;
/** One action may write several times in a row. */
const BREATHER_MILLISECONDS = 5;
const NEVER_WOKEN = new Int32Array(new SharedArrayBuffer(4));

/** Runs `work` in a transaction, ahead of any long work. */
export function write<Result>(db: Connection, work: () => Result): Result {
  if (db.inTransaction) return db.transaction(work)();
  takeLock(db);
  try {
    const result = work();
    sql(db, 'COMMIT').run();
    return result;
  } finally {
    if (db.inTransaction) sql(db, 'ROLLBACK').run();
  }
}

/** Does long work in as few transactions as other writers allow. If it is cut short, a first part of it is done. */
export async function writeGivingWay<Item>(
  db: Connection,
  items: readonly Item[],
  work: (item: Item) => void,
): Promise<void> {
  const sign = signOf(db);
  for (let next = 0; next < items.length;) {
    if (next > 0) await setTimeout(BREATHER_MILLISECONDS);
    await giveWay(sign);
    write(db, () => {
      const until = performance.now() + TRANSACTION_MILLISECONDS;
      do work(items[next++] as Item);
      while (next < items.length && performance.now() < until && !existsSync(sign));
    });
  }
}

async function giveWay(sign: string): Promise<void> {
  const until = performance.now() + SIGN_MILLISECONDS;
  while (existsSync(sign)) {
    if (performance.now() > until) return changeSign(rmdirSync, sign);
    await setTimeout(BREATHER_MILLISECONDS);
  }
}

function takeLock(db: Connection): void {
  const patience = db.pragma('busy_timeout', { simple: true }) as number;
  const until = performance.now() + patience;
  let hasWaited = false;
  db.pragma('busy_timeout = 0');
  try {
    for (;;) {
      try {
        return void sql(db, 'BEGIN IMMEDIATE').run();
      } catch (error) {
        if (codeOf(error) !== 'SQLITE_BUSY' || performance.now() > until) throw error;
      }
      hasWaited = true;
      // Again each time, as another writer that waited may have taken it down.
      changeSign(mkdirSync, signOf(db));
      Atomics.wait(NEVER_WOKEN, 0, 0, 1);
    }
  } finally {
    db.pragma(`busy_timeout = ${patience}`);
    if (hasWaited) changeSign(rmdirSync, signOf(db));
  }
}

function changeSign(change: (path: string) => unknown, sign: string): void {
  try {
    change(sign);
  } catch {
    // Somebody else was quicker. Only the order of writing depends on the sign, never what is written.
  }
}
