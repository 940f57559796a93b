import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Annotation } from '#engine/formats/csv';
import { distinct } from '#engine/lists';
import { mergedProgress } from '#engine/training/progress';
import { WordedError } from '../failures';
import { FILE_FAULTS } from '../files/faults';
import { type Connection, isKickerStore, openStore, STORE_FILE } from '../store/database';
import { addHand, loadHand, prepareHand, replayStored } from '../store/hands';
import { selectedIds } from '../store/listing';
import { annotate, loadAnnotation } from '../store/notes';
import { changeProgress, loadProgress } from '../store/progress';
import { replaceFile } from './export';
import type { ImportCounts } from './import';
import type { Job } from './job';

const BATCH_SIZE = 500;

/** A backup is a complete, compacted copy of the store. */
export function backUp(db: Connection, path: string, job: Job): Promise<void> {
  return replaceFile(path, job, (partial) => void db.prepare('VACUUM INTO ?').run(partial));
}

/** Adds what the backup has and the library lacks. Nothing that was played or written since is lost. */
export async function restore(db: Connection, path: string, job: Job): Promise<ImportCounts> {
  // An older backup must be migrated to be read, and the user's file stays as it is.
  const folder = await mkdtemp(join(tmpdir(), 'kicker-restore-'));
  try {
    await copyFile(path, join(folder, STORE_FILE));
    if (!isKickerStore(join(folder, STORE_FILE))) throw new WordedError(FILE_FAULTS.notABackup);
    const backup = openStore(folder);
    try {
      changeProgress(db, (progress) => mergedProgress(progress, loadProgress(backup)));
      return mergeHands(db, backup, job);
    } finally {
      backup.close();
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function mergeHands(db: Connection, backup: Connection, job: Job): ImportCounts {
  const ids = selectedIds(backup, { filter: {} });
  const counts: ImportCounts = { added: 0, duplicates: 0, refused: 0, cancelled: false, lastId: null };
  for (let start = 0; start < ids.length && !job.isCancelled(); start += BATCH_SIZE) {
    job.report({ done: start / ids.length, hands: start });
    const batch = ids.slice(start, start + BATCH_SIZE).flatMap((id) => {
      const stored = loadHand(backup, id);
      if (!stored) return [];
      const hand = prepareHand(stored.record, replayStored(stored.record), stored.original);
      return [{ hand, saved: loadAnnotation(backup, id) }];
    });
    db.transaction(() => {
      for (const { hand, saved } of batch) {
        const { id, isNew } = addHand(db, hand);
        counts[isNew ? 'added' : 'duplicates']++;
        if (saved.starred || saved.note || saved.tags.length > 0)
          annotate(db, id, merged(loadAnnotation(db, id), saved));
      }
    }).immediate();
  }
  return { ...counts, cancelled: job.isCancelled() };
}

function merged(current: Annotation, saved: Annotation): Annotation {
  const notes = current.note.includes(saved.note) ? [current.note] : [current.note, saved.note];
  return {
    starred: current.starred || saved.starred,
    tags: distinct([...current.tags, ...saved.tags]),
    note: notes.filter(Boolean).join('\n\n'),
  };
}
