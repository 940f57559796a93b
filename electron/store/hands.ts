import type { Annotation } from '#engine/formats/csv';
import { bigBlindOf } from '#engine/games/stakes';
import type { HandRecord } from '#engine/hand/record';
import { accepted, replay, type Replayed } from '#engine/hand/replay';
import { type Digest, digestOf } from '#engine/library/digest';
import { type Connection, sql } from './database';
import { identityOf } from './identity';
import { conductBits, DELETED, facetsOf, type HandFacets, kindOf } from './kinds';
import { mergeAnnotation } from './notes';

/** A hand with all the work done that needs no lock on the store. It holds only what is stored, as it crosses threads. */
export interface NewHand {
  identity: string;
  facets: HandFacets;
  columns: Columns;
  names: string[];
  json: string;
  original: string | null;
  annotation?: Annotation;
}

export type Outcome = 'added' | 'repaired' | 'duplicate';

type Columns = [
  playedAt: number,
  player: string,
  pot: number,
  net: number,
  currency: string,
  netMoney: number,
  conduct: number | null,
];

interface StoredHand {
  record: HandRecord;
  original: string | null;
}

export function prepareHand(
  record: HandRecord,
  replayed: Replayed,
  original: string | null = null,
  annotation?: Annotation,
): NewHand {
  const identity = identityOf(record);
  const json = JSON.stringify({ ...record, info: { ...record.info, identity } });
  const digest = digestOf(record, replayed);
  const names = record.setup.players.map(({ name }) => name);
  return { identity, facets: facetsOf(digest), columns: columnsOf(digest), names, json, original, annotation };
}

function columnsOf({ info, stakes, name, pot, net, conduct }: Digest): Columns {
  const heroNet = info.hero === null ? 0 : (net ?? 0);
  const inBlinds = (chips: number): number => Math.round((100 * chips) / bigBlindOf(stakes));
  return [
    secondsOf(info.playedAt),
    name,
    inBlinds(pot),
    inBlinds(heroNet),
    info.currency ?? '',
    Math.round(heroNet * info.unit * 1000),
    conduct && conductBits(conduct),
  ];
}

const INSERT_HAND = `INSERT INTO hands (identity, kind, played_at, player, pot, net, currency, net_money, conduct)
  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`;

/** Must run in a transaction. A hand that was deleted but is not yet gone comes back, and counts as new. */
export function addHand(db: Connection, hand: NewHand): { id: number; outcome: Outcome; isNew: boolean } {
  const { id, isNew } = insertHand(db, hand);
  if (hand.annotation) mergeAnnotation(db, id, hand.annotation);
  return { id, outcome: isNew ? 'added' : 'duplicate', isNew };
}

function insertHand(db: Connection, hand: NewHand): { id: number; isNew: boolean } {
  const { identity, facets, columns, names, json, original } = hand;
  const known = sql<{ id: number; kind: number }>(db, 'SELECT id, kind FROM hands WHERE identity = ?').get(identity);
  if (known) {
    if (known.kind & DELETED) sql(db, 'UPDATE hands SET kind = ? WHERE id = ?').run(known.kind & ~DELETED, known.id);
    return { id: known.id, isNew: (known.kind & DELETED) !== 0 };
  }

  const { lastInsertRowid } = sql(db, INSERT_HAND).run(identity, kindOf(db, facets), ...columns);
  const id = Number(lastInsertRowid);
  sql(db, 'INSERT INTO records (hand, record, original) VALUES (?, ?, ?)').run(id, json, original);
  const seat = sql(db, 'INSERT OR IGNORE INTO seats (name, hand) VALUES (?, ?)');
  for (const player of names) seat.run(player, id);
  return { id, isNew: true };
}

/** A time without a zone is read as local time, which is also how it is shown and filtered. */
function secondsOf(playedAt: string | undefined): number {
  const time = Date.parse(playedAt?.length === 10 ? `${playedAt}T00:00:00` : (playedAt ?? ''));
  return Math.floor((Number.isNaN(time) ? Date.now() : time) / 1000);
}

export function loadHand(db: Connection, id: number): StoredHand | null {
  const row = sql<{ record: string; original: string | null }>(
    db,
    `SELECT record, original FROM records JOIN hands ON id = hand WHERE id = ? AND kind & ${DELETED} = 0`,
  ).get(id);
  return row ? { record: JSON.parse(row.record) as HandRecord, original: row.original } : null;
}

/** A stored hand was accepted under its own house rules, so it always replays. */
export function replayStored(record: HandRecord): Replayed {
  return accepted(replay(record, 'lenient'));
}
