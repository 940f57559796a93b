import { createReadStream } from 'node:fs';
import { open, readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Translated } from '#engine/words/language';
import { entriesOf } from './archive';
import { FILE_FAULTS, fileFault } from './faults';

/** Something to read hands from, or the reason why it cannot be read. `size` is its share of the progress bar. */
export type Source = { name: string; size: number } & (
  { bytes(): Promise<AsyncIterable<Buffer> | Iterable<Buffer>>; unpackedSize?: number } | { fault: Translated }
);

interface FoundFile {
  name: string;
  size: number;
  fault?: Translated;
}

const MAX_FOLDER_DEPTH = 64;
const ZIP_SIGNATURES = ['PK\x03\x04', 'PK\x05\x06'];

/** What systems leave in folders and archives by themselves. */
export function isClutter(name: string): boolean {
  return name.startsWith('.') || ['__MACOSX', 'Thumbs.db', 'desktop.ini'].includes(name);
}

/** Every file at or under these paths. A folder that is reached twice, through a link, is read once. */
export async function findFiles(paths: readonly string[]): Promise<FoundFile[]> {
  const files: FoundFile[] = [];
  const folders = new Set<string>();
  const visit = async (name: string, depth: number): Promise<void> => {
    try {
      const stats = await stat(name);
      if (stats.isFile()) files.push({ name, size: stats.size });
      else if (!stats.isDirectory()) files.push({ name, size: 0, fault: FILE_FAULTS.notAFile });
      else if (depth > MAX_FOLDER_DEPTH) files.push({ name, size: 0, fault: FILE_FAULTS.tooDeep(MAX_FOLDER_DEPTH) });
      else await visitFolder(name, depth);
    } catch (error) {
      files.push({ name, size: 0, fault: fileFault(error) });
    }
  };
  const visitFolder = async (name: string, depth: number): Promise<void> => {
    const folder = await realpath(name);
    if (folders.has(folder)) return;
    folders.add(folder);
    for (const child of (await readdir(name)).sort()) if (!isClutter(child)) await visit(join(name, child), depth + 1);
  };
  for (const path of paths) await visit(path, 0);
  return files;
}

/** The file itself or, if its content shows it to be a zip archive, the files in it. */
export async function* sourcesIn({ name, size, fault }: FoundFile): AsyncGenerator<Source> {
  try {
    if (fault) yield { name, size, fault };
    else if (await isArchive(name)) yield* entriesOf(name, size, isClutter);
    else yield { name, size, bytes: () => Promise.resolve(createReadStream(name)) };
  } catch (error) {
    yield { name, size, fault: fileFault(error) };
  }
}

async function isArchive(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0);
    return ZIP_SIGNATURES.includes(buffer.toString('latin1'));
  } finally {
    await file.close();
  }
}
