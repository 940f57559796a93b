import { saysDamaged, WordedError } from '../failures';
import { isBackupDue, noteDamage } from '../store/recovery';
import type { WorkerClient } from '../workers/client';
import type { LibraryTasks } from '../workers/library-tasks';

const FIRST_AFTER_MILLISECONDS = 30_000;
const THEN_EVERY_MILLISECONDS = 600_000;

/** The thread lives only while it works, and never during start-up. */
export function keepBackups(folder: string, worker: WorkerClient<LibraryTasks>): void {
  async function backUpIfDue(): Promise<void> {
    try {
      if (isBackupDue(folder, new Date())) await worker.call('backUpAutomatically', folder);
    } catch (error) {
      console.error('The automatic backup failed:', error);
      if (error instanceof WordedError && saysDamaged(error.words)) noteDamage(folder);
    }
    await worker.stop();
    setTimeout(backUpIfDue, THEN_EVERY_MILLISECONDS);
  }
  setTimeout(backUpIfDue, FIRST_AFTER_MILLISECONDS);
}
