import type { FileHandle } from 'node:fs/promises';
import { PassThrough, Readable, Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import {
  type Entry,
  ERR_SPLIT_ZIP_FILE,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Reader,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { WordedError } from '../../failures';
import { FILE_FAULTS } from './faults';
import { isSystemFile, type Source, startsLikeZip } from './source';

/** Years of daily play make a few thousand files and a few hundred megabytes, which zip packs about tenfold. */
export const ARCHIVE_LIMITS = { entries: 200_000, gigabytes: 16, ratio: 200 };
const RATIO_APPLIES_FROM_BYTES = 100e6;
const HELD_IN_MEMORY_BYTES = 4e6;
const METHOD_NAMES: Record<number, string> = { 12: 'bzip2', 14: 'LZMA', 93: 'zstd', 95: 'xz', 98: 'PPMd' };

class HandleReader extends Reader<FileHandle> {
  constructor(
    private readonly file: FileHandle,
    size: number,
  ) {
    super(file);
    this.size = size;
  }

  override async readUint8Array(position: number, length: number): Promise<Uint8Array> {
    const wanted = Math.max(0, Math.min(length, this.size - position));
    const { buffer, bytesRead } = await this.file.read(new Uint8Array(wanted), 0, wanted, position);
    return buffer.subarray(0, bytesRead);
  }
}

/** Nothing is unpacked to disk, so any name will do. The limits are checked before any file is read. */
export async function* entriesOf(file: FileHandle, archive: string, size: number): AsyncGenerator<Source> {
  const options = { strictness: 'tolerant', checkCrc32: true, useWebWorkers: false } as const;
  const zip = new ZipReader(new HandleReader(file, size), options);
  try {
    await checkLimits(zip.getEntriesGenerator(), size);
    for await (const entry of zip.getEntriesGenerator()) {
      if (!isWanted(entry)) continue;
      const about = { name: `${archive}/${entry.filename}`, archive, size: entry.compressedSize };
      if (entry.directory) yield { ...about, fault: FILE_FAULTS.folderWithContent };
      else if (entry.encrypted) yield { ...about, fault: FILE_FAULTS.encrypted };
      else yield { ...about, unpackedSize: entry.uncompressedSize, bytes: () => unpackChecked(entry) };
    }
  } catch (error) {
    throw inWords(error);
  }
}

function isWanted({ filename, directory, uncompressedSize }: Entry): boolean {
  const isFolder = (directory || filename.endsWith('\\')) && uncompressedSize === 0;
  return !isFolder && !filename.split(/[/\\]/).some(isSystemFile);
}

async function checkLimits(entries: AsyncIterable<Entry>, size: number): Promise<void> {
  const { gigabytes, ratio } = ARCHIVE_LIMITS;
  const mostBytes = Math.min(gigabytes * 1e9, Math.max(RATIO_APPLIES_FROM_BYTES, size * ratio));
  let [count, unpacked, hasFiles] = [0, 0, false];
  for await (const entry of entries) {
    unpacked += entry.uncompressedSize;
    hasFiles ||= isWanted(entry);
    if (++count > ARCHIVE_LIMITS.entries) throw new WordedError(FILE_FAULTS.tooManyEntries(ARCHIVE_LIMITS.entries));
    if (unpacked > mostBytes) throw new WordedError(FILE_FAULTS.archiveTooLarge(gigabytes, ratio));
  }
  if (!hasFiles) throw new WordedError(FILE_FAULTS.emptyArchive);
}

/** The checksum is known only at the end, and a damaged entry must not add altered hands. A large one is unpacked twice. */
async function unpackChecked(entry: FileEntry): Promise<AsyncIterable<Buffer> | Buffer[]> {
  if (entry.uncompressedSize <= HELD_IN_MEMORY_BYTES) return Readable.from(unpack(entry)).toArray();
  await finished(Readable.from(unpack(entry)).resume());
  return unpack(entry);
}

async function* unpack(entry: FileEntry): AsyncGenerator<Buffer> {
  const chunks = new PassThrough();
  const written = entry.getData(Writable.toWeb(chunks));
  written.catch((error: Error) => chunks.destroy(error));
  try {
    let isFirst = true;
    for await (const chunk of chunks as AsyncIterable<Buffer>) {
      if (isFirst && startsLikeZip(chunk)) throw new WordedError(FILE_FAULTS.nestedArchive);
      isFirst = false;
      yield chunk;
    }
    await written;
  } catch (error) {
    if (!(error instanceof Error && error.message === ERR_UNSUPPORTED_COMPRESSION)) throw inWords(error);
    const method = entry.compressionMethod;
    throw new WordedError(FILE_FAULTS.otherCompression(METHOD_NAMES[method] ?? `#${method}`));
  }
}

/** A disk that fails is no fault of the archive. */
function inWords(error: unknown): unknown {
  if (error instanceof WordedError || !(error instanceof Error) || 'syscall' in error) return error;
  const isSplit = error.message === ERR_SPLIT_ZIP_FILE;
  return new WordedError(isSplit ? FILE_FAULTS.splitArchive : FILE_FAULTS.damagedArchive(error.message));
}
