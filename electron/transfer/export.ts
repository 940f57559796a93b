import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { CSV_HEADER, csvRow } from '#engine/histories/csv';
import { addToPortability, emptyPortability, type Portability } from '#engine/histories/phh/portability';
import { writePhh } from '#engine/histories/phh/write';
import { digestOf } from '#engine/review/digest';
import { withMaskedNames } from '#engine/review/masking';
import { plainLine } from '#engine/words/plain-text';
import { transcript } from '#engine/review/words/transcript';
import type { ExportFormat, ExportOptions } from '../contract/transfer';
import type { Connection } from '../store/database';
import { loadHand, replayStored } from '../store/hands';
import { loadAnnotation } from '../store/notes';
import type { Job } from '../store/job';
import { replaceFile } from './replace-file';

export function exportHeader(format: ExportFormat): string {
  return format === 'csv' ? CSV_HEADER : '';
}

/** The text of an export, one hand at a time. */
export function* exportHands(
  db: Connection,
  ids: readonly number[],
  options: ExportOptions,
  job: Job,
): Generator<string> {
  const { format, language, maskNames, keepNotes } = options;
  yield exportHeader(format);
  for (const [index, id] of ids.entries()) {
    if (job.isCancelled()) return;
    job.report({ done: index / ids.length, hands: index });
    const stored = loadHand(db, id)?.record;
    if (!stored) continue;
    const record = maskNames ? withMaskedNames(stored, language) : stored;
    const replayed = replayStored(record);
    const annotation = { ...loadAnnotation(db, id), ...(maskNames && !keepNotes && { note: '', tags: [] }) };
    if (format === 'csv') yield csvRow({ ...digestOf(record, replayed), ...annotation });
    else if (format === 'text') yield `${transcript(record, replayed, language).map(plainLine).join('\n')}\n\n\n`;
    else yield writePhh(record, replayed, format === 'phhs' ? index + 1 : undefined, annotation);
  }
}

/** What other PHH programs will make of these hands; null if the job was cancelled. */
export function portabilityOf(db: Connection, ids: readonly number[], job: Job): Portability | null {
  const portability = emptyPortability();
  for (const id of ids) {
    if (job.isCancelled()) return null;
    const record = loadHand(db, id)?.record;
    if (record) addToPortability(portability, record);
  }
  return portability;
}

export function exportToFile(
  db: Connection,
  ids: readonly number[],
  options: ExportOptions,
  path: string,
  job: Job,
): Promise<void> {
  return replaceFile(db, path, job, (partial) =>
    pipeline(exportHands(db, ids, options, job), createWriteStream(partial, { flush: true })),
  );
}
