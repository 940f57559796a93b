import type { Annotation } from '#engine/histories/csv';
import type { HandRecord } from '#engine/hand/record';
import { accepted, replay, type Replayed } from '#engine/hand/replay';
import { at, range } from '#engine/lists';
import { betterCopy } from '#engine/review/better-copy';
import { digestOf } from '#engine/review/digest';
import { hasAnonymousPlayers } from '#engine/words/anonymous';
import { type Connection, sql } from './database';
import { columnsOf, HAND_COLUMNS, type HandColumns } from './hand-columns';
import { identityOf } from './identity';
import { type Kind, kindId, kindOf } from './kinds';
import { loadAnnotation, mergeAnnotation } from './notes';
import { pack } from './packing';
import { type Seated, seatHands, seatPlayers, unseatPlayers } from './players';
import { readStored, type StoredHand, unpackHand } from './records';
import { writeGivingWay } from './writing';

export { readStored, type StoredHand };

/** A hand with all the work done that needs no lock on the store. It holds only what is stored, as it crosses threads. */
export interface NewHand {
  identity: string;
  kind: Kind;
  columns: HandColumns;
  names: string[];
  group?: string;
  /** The record and its original text. */
  packed: Uint8Array;
  annotation?: Annotation;
  heroChoice?: StoredHand['heroChoice'];
}

export interface Added {
  id: number;
  outcome: 'added' | 'repaired' | 'duplicate';
}

/** A hand before it is packed, which another thread may do. */
export type DescribedHand = Omit<NewHand, 'packed' | 'heroChoice'> & { json: string };

export function describeHand(record: HandRecord, replayed: Replayed, annotation?: Annotation): DescribedHand {
  const identity = identityOf(record);
  const json = JSON.stringify({ ...record, info: { ...record.info, identity } });
  const digest = digestOf(record, replayed);
  const names = hasAnonymousPlayers(record.info) ? [] : record.setup.players.map(({ name }) => name);
  const group = record.info.group?.id;
  return { identity, kind: kindOf(digest), columns: columnsOf(digest), names, group, json, annotation };
}

export function packHand(described: DescribedHand, original: string | null): NewHand {
  const { identity, kind, columns, names, group, json, annotation } = described;
  return { identity, kind, columns, names, group, packed: pack({ json, original }), annotation };
}

export function prepareHand(
  record: HandRecord,
  replayed: Replayed,
  original: string | null = null,
  annotation?: Annotation,
): NewHand {
  return packHand(describeHand(record, replayed, annotation), original);
}

function prepareStored({ record, original, heroChoice }: StoredHand, replayed = replayStored(record)): NewHand {
  return { ...prepareHand(record, replayed, original), heroChoice };
}

const COLUMNS = `kind, ${HAND_COLUMNS.join(', ')}`;
const VALUES = `?${', ?'.repeat(HAND_COLUMNS.length)}`;
const INSERT = `INSERT INTO hands (identity, ${COLUMNS}) VALUES (?, ${VALUES})`;

/**
 * Must run in a transaction. A hand that is there already gains whatever the new copy knows better, and keeps its id
 * and notes. One from the bin comes back, and counts as added.
 */
export function addHand(db: Connection, hand: NewHand): Added {
  return at(addHands(db, [hand]), 0);
}

/** As `addHand` for each in turn, with what they have in common done once. */
function addHands(db: Connection, hands: readonly NewHand[]): Added[] {
  const find = sql<number>(db, 'SELECT id FROM hands WHERE identity = ?').pluck();
  const insert = sql(db, INSERT);
  const kindIds = new Map<string, number>();
  const unseated: Seated[] = [];
  const results = hands.map((hand): Added => {
    const { identity, kind, columns, names, annotation } = hand;
    const known = find.get(identity);
    if (known !== undefined) {
      // It may be a second copy of one of these.
      seatHands(db, unseated.splice(0));
      return addAgain(db, known, hand);
    }
    const key = Object.values(kind).join();
    if (!kindIds.has(key)) kindIds.set(key, kindId(db, kind));
    const id = Number(insert.run(identity, kindIds.get(key), ...columns).lastInsertRowid);
    saveRecord(db, id, hand);
    unseated.push({ id, names });
    if (annotation) mergeAnnotation(db, id, annotation);
    return { id, outcome: 'added' };
  });
  seatHands(db, unseated);
  return results;
}

/** Few enough that a waiting writer hardly notices them. */
const HANDS_AT_A_TIME = 128;

/** For many hands. Between two transactions, others may write. */
export async function addHandsGivingWay(db: Connection, hands: readonly NewHand[]): Promise<Added[]> {
  const starts = range(Math.ceil(hands.length / HANDS_AT_A_TIME)).map((step) => step * HANDS_AT_A_TIME);
  const results: Added[] = [];
  await writeGivingWay(db, starts, (start) =>
    results.push(...addHands(db, hands.slice(start, start + HANDS_AT_A_TIME))),
  );
  return results;
}

function addAgain(db: Connection, id: number, hand: NewHand): Added {
  if (hand.annotation) mergeAnnotation(db, id, hand.annotation);
  const isRepaired = repair(db, id, hand);
  const wasBinned = sql(db, 'DELETE FROM bin WHERE hand = ?').run(id).changes > 0;
  return { id, outcome: wasBinned ? 'added' : isRepaired ? 'repaired' : 'duplicate' };
}

function saveRecord(db: Connection, id: number, { packed, heroChoice, group }: NewHand): void {
  const query = `INSERT INTO records (hand, packed, hero_choice) VALUES (?, ?, ?)
    ON CONFLICT DO UPDATE SET packed = excluded.packed, hero_choice = excluded.hero_choice`;
  sql(db, query).run(id, packed, heroChoice ? JSON.stringify(heroChoice) : null);
  if (group !== undefined) sql(db, 'INSERT OR REPLACE INTO groupings (hand, group_id) VALUES (?, ?)').run(id, group);
}

function repair(db: Connection, id: number, { packed, heroChoice = null }: NewHand): boolean {
  if (sql(db, 'SELECT 1 FROM records WHERE hand = ? AND packed = ?').get(id, packed)) return false;
  const stored = readStored(db, id);
  if (!stored) return false;
  const { record: copy, original } = unpackHand(packed);
  const better = betterCopy(stored.record, copy, stored.heroChoice !== null);
  if (!better) return false;
  const takesHero = better.record.info.hero !== stored.record.info.hero;
  replaceHand(db, id, {
    record: better.record,
    original: better.followsCopy ? original : stored.original,
    heroChoice: takesHero ? heroChoice : stored.heroChoice,
  });
  return true;
}

/** Must run in a transaction. Everything that is derived from the record follows it. */
export function replaceHand(db: Connection, id: number, hand: StoredHand, replayed?: Replayed): void {
  const prepared = prepareStored(hand, replayed);
  const update = sql(db, `UPDATE hands SET (${COLUMNS}) = (${VALUES}) WHERE id = ?`);
  update.run(kindId(db, prepared.kind), prepared.columns, id);
  for (const cache of ['verdicts', 'all_ins']) sql(db, `DELETE FROM ${cache} WHERE hand = ?`).run(id);
  unseatPlayers(db, id, prepared.names);
  saveRecord(db, id, prepared);
  seatPlayers(db, id, prepared.names);
}

/** Null for a hand in the bin, too. */
export function loadHand(db: Connection, id: number): StoredHand | null {
  return sql(db, 'SELECT 1 FROM bin WHERE hand = ?').get(id) ? null : readStored(db, id);
}

/** A hand of a backup with all that the learner added, ready for another store. */
export function handToRestore(backup: Connection, id: number): NewHand | null {
  const hand = loadHand(backup, id);
  return hand && { ...prepareStored(hand), annotation: loadAnnotation(backup, id) };
}

/** A stored hand was accepted under its own house rules, so it always replays. */
export function replayStored(record: HandRecord): Replayed {
  return accepted(replay(record, 'lenient'));
}
