import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';

const MAX_BYTES = 256 * 1024;
const MAX_ENTRY = 4000;

/** A log of two files: the current one, and the one before it. */
export function rotatingLog(folder: string): (...details: unknown[]) => void {
  const [current, older] = [join(folder, 'kicker.log'), join(folder, 'kicker.old.log')];
  return (...details) => {
    try {
      mkdirSync(folder, { recursive: true });
      if ((statSync(current, { throwIfNoEntry: false })?.size ?? 0) > MAX_BYTES) renameSync(current, older);
      appendFileSync(current, `${new Date().toISOString()} ${format(...details).slice(0, MAX_ENTRY)}\n`);
    } catch {
      // A log that cannot be written must not become a second fault.
    }
  };
}
