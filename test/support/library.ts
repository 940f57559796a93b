import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { HandFilter } from '#electron/contract/hand-list';
import type { ExportOptions, ImportCounts, ImportRequest, RefusedInput } from '#electron/contract/transfer';
import { type Connection, openStore } from '#electron/store/database';
import { addHand, prepareHand, replayStored } from '#electron/store/hands';
import { UNWATCHED } from '#electron/store/job';
import { selectedIds } from '#electron/store/listing';
import { exportHands } from '#electron/transfer/export';
import { importHands } from '#electron/transfer/import';
import type { HandInfo, HandRecord } from '#engine/hand/record';
import { writePhh } from '#engine/histories/phh/write';
import { hand } from './script';

/** A folder that lasts until the test ends. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'kicker-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function tempStore(folder = tempFolder()): Connection {
  const db = openStore(folder);
  db.pragma('synchronous = OFF');
  onTestFinished(() => void db.close());
  return db;
}

export function withInfo(record: HandRecord, info: Partial<HandInfo>): HandRecord {
  return { ...record, info: { ...record.info, ...info } };
}

/** A short hand between Ann and Bo that differs from those with another number. */
export function numberedHand(number: number): HandRecord {
  return withInfo(hand({ stacks: [1000 + number, 1000] }, 'p2 f').record, { label: String(number) });
}

export function store(db: Connection, record: HandRecord): number {
  return db.transaction(() => addHand(db, prepareHand(record, replayStored(record))).id)();
}

export function phhs(...records: HandRecord[]): string {
  return records.map((record, index) => writePhh(record, replayStored(record), index + 1)).join('');
}

export function idsOf(db: Connection, filter: HandFilter = {}): number[] {
  return selectedIds(db, { filter });
}

export type Imported = ImportCounts & { refusals: RefusedInput[] };

export async function imported(db: Connection, request: ImportRequest, job = UNWATCHED): Promise<Imported> {
  const refusals: RefusedInput[] = [];
  return { ...(await importHands(db, request, job, (refusal) => refusals.push(refusal))), refusals };
}

export function exported(db: Connection, options: Partial<ExportOptions> = {}): string {
  const chosen: ExportOptions = { format: 'phhs', language: 'en', maskNames: false, ...options };
  return [...exportHands(db, idsOf(db), chosen, UNWATCHED)].join('');
}

/** Everything that is wrong with the file, or that its tables disagree on. */
export function damageIn(db: Connection): unknown[] {
  return [
    "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
    'SELECT * FROM pragma_foreign_key_check',
    'SELECT kind FROM hands EXCEPT SELECT id FROM kinds',
    'SELECT name FROM seats EXCEPT SELECT name FROM players',
    'SELECT name FROM players EXCEPT SELECT name FROM seats',
    'SELECT id FROM hands EXCEPT SELECT hand FROM records',
    'SELECT id FROM hands EXCEPT SELECT hand FROM seats',
    'SELECT hand FROM seats EXCEPT SELECT id FROM hands',
  ].flatMap((query) => db.prepare(query).all());
}
