import { type BigIntStats, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';

const SUFFIXES = ['', '-wal', '-shm', '-journal'];

/**
 * The files of a store that this process has open. Nothing but SQLite may open them: on Linux and macOS, closing a file
 * cancels every lock that the process holds on it, and another process then removes the log that is still being written.
 * They are known by device and inode, which also sees through links and needs no opening.
 */
export class LiveStore {
  readonly folder: string;
  private readonly names: string[];
  private readonly files: (BigIntStats | undefined)[];

  constructor(path: string) {
    this.folder = dirname(path);
    this.names = SUFFIXES.map((suffix) => (basename(path) + suffix).toLowerCase());
    this.files = SUFFIXES.map((suffix) => statsOf(path + suffix));
  }

  /** Its names count even while no file has them. */
  owns(path: string | Buffer, stats = statsOf(path)): boolean {
    if (this.files.some((file) => isSameFile(file, stats))) return true;
    const name = path.toString();
    return (
      this.names.includes(basename(name).toLowerCase()) && isSameFile(statsOf(dirname(name)), statsOf(this.folder))
    );
  }
}

export function statsOf(path: string | Buffer): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}

/** Some network drives give every file the number 0. */
export function isSameFile(a: BigIntStats | undefined, b: BigIntStats | undefined): boolean {
  return a !== undefined && a.ino !== 0n && a.ino === b?.ino && a.dev === b.dev;
}
