import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { codeOf } from '../failures';

/** In the data folder: one note for each scratch path in use, named after its process. */
const NOTES = 'unfinished';

export interface Scratch {
  path: string;
  discard(): void;
}

/** A path beside `target` for a file or folder in the making. If a kill leaves it behind, `sweepScratch` finds it. */
export function scratchFor(dataFolder: string, target: string): Scratch {
  const name = `${process.pid}-${randomUUID().slice(0, 8)}.partial`;
  const path = `${resolve(target)}.${name}`;
  const note = join(dataFolder, NOTES, name);
  // A backup to another disk matters most when this one is full, so it must do without the note.
  attempt(() => {
    mkdirSync(dirname(note), { recursive: true });
    writeFileSync(note, path);
  });
  return { path, discard: () => attempt(() => remove(path, note)) };
}

/** Removes what ended processes left. What lies on a drive that is unplugged waits for another time. */
export function sweepScratch(dataFolder: string): void {
  const notes = join(dataFolder, NOTES);
  attempt(() => {
    for (const name of readdirSync(notes).filter((each) => !isRunning(parseInt(each)))) {
      attempt(() => {
        const note = join(notes, name);
        const path = readFileSync(note, 'utf8');
        if (!path.endsWith(`.${name}`)) rmSync(note);
        else if (existsSync(dirname(path))) remove(path, note);
      });
    }
  });
}

function remove(path: string, note: string): void {
  for (const suffix of ['', '-journal', '-wal', '-shm']) rmSync(path + suffix, { recursive: true, force: true });
  rmSync(note, { force: true });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

/** Tidying up is never a reason for the work itself to fail. */
function attempt(tidy: () => void): void {
  try {
    tidy();
  } catch (error) {
    if (!codeOf(error)) throw error;
  }
}
