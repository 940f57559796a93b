import { type Connection, inShortTransactions, sql } from './database';
import { DELETED } from './kinds';

function deletedIds(db: Connection): number[] {
  const query = `SELECT id FROM hands INDEXED BY hands_by_kind WHERE kind >= ${DELETED}`;
  return sql<number>(db, query).pluck().all();
}

/** Hides the hands, and says how many there were. They can be brought back until others are deleted. */
export async function deleteHands(db: Connection, ids: number[]): Promise<number> {
  const isPresent = sql(db, `SELECT 1 FROM hands WHERE id = ? AND kind < ${DELETED}`);
  const present = ids.filter((id) => isPresent.get(id));
  if (present.length > 0) await purgeDeleted(db);
  await inShortTransactions(db, present, (id) =>
    sql(db, `UPDATE hands SET kind = kind | ${DELETED} WHERE id = ?`).run(id),
  );
  return present.length;
}

export function undoDeletion(db: Connection): Promise<void> {
  return inShortTransactions(db, deletedIds(db), (id) =>
    sql(db, `UPDATE hands SET kind = kind & ~${DELETED} WHERE id = ?`).run(id),
  );
}

function purgeDeleted(db: Connection): Promise<void> {
  const names = `SELECT value ->> 'name' FROM records, json_each(record, '$.setup.players') WHERE hand = @id`;
  return inShortTransactions(db, deletedIds(db), (id) => {
    // An import may have brought the hand back in the meantime.
    if (!sql(db, `SELECT 1 FROM hands WHERE id = ? AND kind >= ${DELETED}`).get(id)) return;
    sql(db, `DELETE FROM seats WHERE hand = @id AND name IN (${names})`).run({ id });
    sql(db, 'DELETE FROM hands WHERE id = ?').run(id);
  });
}
