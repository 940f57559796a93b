import type { Annotation } from '#engine/formats/csv';
import { type Connection, sql } from './database';
import { DELETED } from './kinds';

/** SQLite folds only ASCII letters, so notes are searched in a copy folded here. */
export function searchable(text: string): string {
  return text.normalize('NFC').toLowerCase().replaceAll('ß', 'ss');
}

export function loadAnnotation(db: Connection, hand: number): Annotation {
  const row = sql<{ starred: number; note: string }>(db, 'SELECT starred, note FROM notes WHERE hand = ?').get(hand);
  const tags = row ? sql<string>(db, 'SELECT tag FROM tags WHERE hand = ? ORDER BY tag').pluck().all(hand) : [];
  return { starred: row?.starred === 1, note: row?.note ?? '', tags };
}

export function annotate(db: Connection, hand: number, change: Partial<Annotation>): Annotation {
  const save = (): Annotation => {
    const before = loadAnnotation(db, hand);
    const { starred = before.starred, note = before.note, tags = before.tags } = change;
    sql(db, 'INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?)').run(
      hand,
      Number(starred),
      note,
      searchable([note, ...tags].join('\n')),
    );
    sql(db, 'DELETE FROM tags WHERE hand = ?').run(hand);
    for (const tag of tags) sql(db, 'INSERT OR IGNORE INTO tags VALUES (?, ?)').run(hand, tag);
    return loadAnnotation(db, hand);
  };
  return db.transaction(save).immediate();
}

/** Adds what was written about another copy of the hand. Doing so twice changes nothing. */
export function mergeAnnotation(db: Connection, hand: number, { starred, note, tags }: Annotation): void {
  if (!starred && !note && tags.length === 0) return;
  const current = loadAnnotation(db, hand);
  const notes = current.note.includes(note)
    ? [current.note]
    : note.includes(current.note)
      ? [note]
      : [current.note, note];
  annotate(db, hand, {
    starred: current.starred || starred,
    tags: [...current.tags, ...tags],
    note: notes.join('\n\n'),
  });
}

export function allTags(db: Connection): string[] {
  const query = `SELECT DISTINCT tag FROM tags CROSS JOIN hands ON id = hand WHERE kind < ${DELETED} ORDER BY tag`;
  return sql<string>(db, query).pluck().all();
}
