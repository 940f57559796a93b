import { NO_PROGRESS, type Progress } from '#engine/training/progress';
import type { Connection } from './database';
import { loadDocument, saveDocument } from './documents';

export function loadProgress(db: Connection): Progress {
  return { ...NO_PROGRESS, ...(loadDocument(db, 'progress') as Progress | undefined) };
}

export function changeProgress(db: Connection, change: (progress: Progress) => Progress): void {
  db.transaction(() => saveDocument(db, 'progress', change(loadProgress(db)))).immediate();
}
