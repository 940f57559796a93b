import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import { WordedError } from '../../failures';
import { FILE_FAULTS } from './faults';

/** On Linux a name is bytes, which need not be UTF-8. */
export function childOf(folder: Buffer, name: Buffer): Buffer {
  return Buffer.concat([folder, Buffer.from(folder.toString().endsWith(sep) ? '' : sep), name]);
}

/** A path that came as text has U+FFFD for each byte that was not UTF-8. The folder's listing still has the bytes. */
export function locate(path: string): Buffer {
  if (!path.includes('\uFFFD') || existsSync(path)) return Buffer.from(path);
  const folder = locate(dirname(path));
  const name = basename(path);
  const matches = readdirSync(folder, 'buffer').filter((child) => child.toString() === name);
  if (matches.length > 1) throw new WordedError(FILE_FAULTS.ambiguousName);
  return childOf(folder, matches[0] ?? Buffer.from(name));
}
