import type { HandRecord } from '#engine/hand/record';
import { type Connection, sql } from './database';

export interface HandRow {
  id: number;
  record: HandRecord;
}

export function addHand(db: Connection, record: HandRecord): number {
  const insert = sql(db, 'INSERT INTO hands (identity, record) VALUES (?, ?)');
  return Number(insert.run(record.info.identity, JSON.stringify(record)).lastInsertRowid);
}

export function loadHand(db: Connection, id: number): HandRecord | null {
  const row = sql<{ record: string }>(db, 'SELECT record FROM hands WHERE id = ?').get(id);
  return row ? (JSON.parse(row.record) as HandRecord) : null;
}

export function listHands(db: Connection): HandRow[] {
  const rows = sql<{ id: number; record: string }>(db, 'SELECT id, record FROM hands ORDER BY id DESC').all();
  return rows.map(({ id, record }) => ({ id, record: JSON.parse(record) as HandRecord }));
}

export function deleteHands(db: Connection, ids: number[]): void {
  sql(db, 'DELETE FROM hands WHERE id IN (SELECT value FROM json_each(?))').run(JSON.stringify(ids));
}
