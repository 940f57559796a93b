import { rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { codeOf, WordedError } from '../failures';
import { FILE_FAULTS } from './files/faults';
import { LiveStore } from './files/live-store';
import { scratchFor } from '../store/scratch';
import type { Connection } from '../store/database';
import type { Job } from '../store/job';

/** Writes beside the target first, so that a failed or cancelled job never damages a file that is already there. */
export async function replaceFile(
  db: Connection,
  path: string,
  job: Job,
  write: (emptyFile: string) => Promise<void> | void,
): Promise<void> {
  const store = new LiveStore(db.name);
  if (store.owns(path)) throw new WordedError(FILE_FAULTS.overLibrary);
  const partial = scratchFor(store.folder, path);
  try {
    // SQLite would not say why it cannot make a file.
    await writeFile(partial.path, '').catch((error: unknown) => {
      throw codeOf(error) === 'ENOENT' ? new WordedError(FILE_FAULTS.noFolder(dirname(path))) : error;
    });
    await write(partial.path);
    if (!job.isCancelled()) await rename(partial.path, path);
  } finally {
    partial.discard();
  }
}
