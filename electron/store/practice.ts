import { type Practice, replayPractice } from '#engine/session/practice';
import type { Connection } from './database';
import { loadDocument, saveDocument } from './documents';
import { addHand, prepareHand } from './hands';

export interface SavedTable {
  practice: Practice;
  revision: number;
  savedId: number | null;
}

export function loadTable(db: Connection): SavedTable | null {
  return (loadDocument(db, 'table') as SavedTable | undefined) ?? null;
}

/** Saves what changes nothing in the hand, so that a command which is on its way still applies. */
export function amendTable(db: Connection, table: SavedTable): SavedTable {
  saveDocument(db, 'table', table);
  return table;
}

/** Saves the table and, in the same transaction, adds its hand to the library if it has just ended. */
export function saveTable(db: Connection, practice: Practice): SavedTable {
  const replayed = replayPractice(practice);
  const save = (): SavedTable => {
    const savedId = replayed.state.phase === 'over' ? addHand(db, prepareHand(practice.record, replayed)).id : null;
    const table = { practice, revision: (loadTable(db)?.revision ?? 0) + 1, savedId };
    saveDocument(db, 'table', table);
    return table;
  };
  return db.transaction(save).immediate();
}
