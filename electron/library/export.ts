import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { CSV_HEADER, csvRow } from '#engine/formats/csv';
import { writePhh } from '#engine/formats/phh/write';
import { digestOf } from '#engine/library/digest';
import { withMaskedNames } from '#engine/library/masking';
import type { Language } from '#engine/words/language';
import { plainLine } from '#engine/words/plain-text';
import { transcript } from '#engine/words/transcript';
import type { Connection } from '../store/database';
import { loadHand, replayStored } from '../store/hands';
import { loadAnnotation } from '../store/notes';
import type { Job } from './job';

/** `phh` is a single hand without a table header. */
export const EXPORT_FORMATS = ['phhs', 'phh', 'text', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportOptions {
  format: ExportFormat;
  language: Language;
  maskNames: boolean;
}

/** The text of an export, one hand at a time. */
export function* exportHands(
  db: Connection,
  ids: readonly number[],
  options: ExportOptions,
  job: Job,
): Generator<string> {
  const { format, language, maskNames } = options;
  if (format === 'csv') yield CSV_HEADER;
  for (const [index, id] of ids.entries()) {
    if (job.isCancelled()) return;
    job.report({ done: index / ids.length, hands: index });
    const stored = loadHand(db, id)?.record;
    if (!stored) continue;
    const record = maskNames ? withMaskedNames(stored, language) : stored;
    const replayed = replayStored(record);
    if (format === 'csv') yield csvRow({ ...digestOf(record, replayed), ...loadAnnotation(db, id) });
    else if (format === 'text') yield `${transcript(record, replayed, language).map(plainLine).join('\n')}\n\n\n`;
    else yield writePhh(record, replayed, format === 'phhs' ? index + 1 : undefined);
  }
}

/** Writes beside the target first, so that a failed or cancelled job never damages a file that is already there. */
export async function replaceFile(
  path: string,
  job: Job,
  write: (partial: string) => Promise<void> | void,
): Promise<void> {
  const partial = `${path}.partial`;
  try {
    await rm(partial, { force: true });
    await write(partial);
    if (!job.isCancelled()) await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

export function exportToFile(
  db: Connection,
  ids: readonly number[],
  options: ExportOptions,
  path: string,
  job: Job,
): Promise<void> {
  return replaceFile(path, job, (partial) => pipeline(exportHands(db, ids, options, job), createWriteStream(partial)));
}
