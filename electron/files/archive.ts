import { on } from 'node:events';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { sum } from '#engine/lists';
import { WordedError } from '../failures';
import { FILE_FAULTS } from './faults';
import type { Source } from './sources';

/** Years of daily play make a few thousand files and a few hundred megabytes, which zip packs about tenfold. */
export const ARCHIVE_LIMITS = { entries: 200_000, gigabytes: 16, ratio: 200 };
const RATIO_APPLIES_FROM_BYTES = 100e6;

const openZip = promisify<string, Options, ZipFile>(yauzl.open);
const damaged = (error: unknown): WordedError =>
  error instanceof WordedError
    ? error
    : new WordedError(FILE_FAULTS.damagedArchive(error instanceof Error ? error.message : ''));

/** Nothing is unpacked to disk. The limits are checked on the archive's directory, before any file is read. */
export async function* entriesOf(
  path: string,
  size: number,
  isClutter: (name: string) => boolean,
): AsyncGenerator<Source> {
  const zip = await openZip(path, { lazyEntries: true, autoClose: false }).catch((error: unknown) =>
    Promise.reject(damaged(error)),
  );
  try {
    const entries = await directoryOf(zip, size);
    const files = entries.filter(({ fileName }) => !fileName.endsWith('/') && !fileName.split('/').some(isClutter));
    if (files.length === 0) throw new WordedError(FILE_FAULTS.emptyArchive);
    for (const entry of files) {
      const about = { name: `${path}/${entry.fileName}`, size: entry.compressedSize };
      if (entry.isEncrypted()) yield { ...about, fault: FILE_FAULTS.encrypted };
      else yield { ...about, unpackedSize: entry.uncompressedSize, bytes: () => unpackChecked(zip, entry) };
    }
  } finally {
    zip.close();
  }
}

async function directoryOf(zip: ZipFile, size: number): Promise<Entry[]> {
  if (zip.entryCount > ARCHIVE_LIMITS.entries)
    throw new WordedError(FILE_FAULTS.tooManyEntries(ARCHIVE_LIMITS.entries));
  const entries: Entry[] = [];
  try {
    const events = on(zip, 'entry', { close: ['end'] });
    zip.readEntry();
    for await (const [entry] of events) {
      entries.push(entry as Entry);
      zip.readEntry();
    }
  } catch (error) {
    throw damaged(error);
  }
  const unpacked = sum(entries.map(({ uncompressedSize }) => uncompressedSize));
  const { gigabytes, ratio } = ARCHIVE_LIMITS;
  if (unpacked > gigabytes * 1e9 || (unpacked > RATIO_APPLIES_FROM_BYTES && unpacked > size * ratio)) {
    throw new WordedError(FILE_FAULTS.archiveTooLarge(gigabytes, ratio));
  }
  return entries;
}

/** The checksum is known only at the end, so an entry is unpacked twice: a damaged one must not add altered hands. */
async function unpackChecked(zip: ZipFile, entry: Entry): Promise<AsyncIterable<Buffer>> {
  await finished(Readable.from(unpack(zip, entry)).resume());
  return unpack(zip, entry);
}

/** yauzl holds each entry to its declared size, but leaves the checksum to its caller. */
async function* unpack(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let checksum = 0;
  try {
    const stream = await promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip))(entry);
    let first = true;
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      if (first && chunk.toString('latin1', 0, 4) === 'PK\x03\x04') throw new WordedError(FILE_FAULTS.nestedArchive);
      first = false;
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    throw damaged(error);
  }
  if (checksum !== entry.crc32) throw new WordedError(FILE_FAULTS.damagedArchive('CRC'));
}
