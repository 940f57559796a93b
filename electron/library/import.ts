import { type HandFault, readHand } from '#engine/formats/read';
import { sum } from '#engine/lists';
import { READ_FAULTS } from '#engine/words/read-faults';
import { fileFault } from '../files/faults';
import { handsIn } from '../files/hands-in';
import { findFiles, type Source, sourcesIn } from '../files/sources';
import type { Connection } from '../store/database';
import { addHand, type NewHand, prepareHand } from '../store/hands';
import type { Job } from './job';

export type ImportRequest = { paths: string[] } | { text: string };

/** A hand, or a whole file, that was not imported. Pasted text has no file name. */
export interface Refusal extends Omit<HandFault, 'line'> {
  file: string;
  line?: number;
  id?: string;
}

export interface ImportCounts {
  added: number;
  duplicates: number;
  refused: number;
  cancelled: boolean;
  /** The hand that was read last, whether new or not. */
  lastId: number | null;
}

/** Each batch is one transaction: short enough for play to go on, long enough to share the cost of a sync. */
const BATCH_SIZE = 1000;

/** Every batch touches most pages of the indexes. A longer log lets several batches share one copy back to the store. */
const LOG_PAGES = 8000;

/** Adds every readable hand. An import that is cancelled or killed keeps its finished batches, and can be run again. */
export async function importHands(
  db: Connection,
  request: ImportRequest,
  job: Job,
  onRefusal: (refusal: Refusal) => void,
): Promise<ImportCounts> {
  const usualPages = db.pragma('wal_autocheckpoint', { simple: true }) as number;
  db.pragma(`wal_autocheckpoint = ${LOG_PAGES}`);
  try {
    return await importAll(db, request, job, onRefusal);
  } finally {
    if (db.open) db.pragma(`wal_autocheckpoint = ${usualPages}`);
  }
}

async function importAll(
  db: Connection,
  request: ImportRequest,
  job: Job,
  onRefusal: (refusal: Refusal) => void,
): Promise<ImportCounts> {
  const files = 'paths' in request ? await findFiles(request.paths) : [];
  const run = new ImportRun(db, job, onRefusal, 'text' in request ? 1 : sum(files.map(({ size }) => size)));
  if ('text' in request)
    await run.read({ name: '', size: 1, bytes: () => Promise.resolve([Buffer.from(request.text)]) });
  else if (files.length === 0)
    run.refuse({ file: request.paths.join(', '), kind: 'unreadable', message: READ_FAULTS.noHands() });
  for (const file of files) {
    for await (const source of sourcesIn(file)) {
      await run.read(source);
      if (job.isCancelled()) return run.finish();
    }
  }
  return run.finish();
}

class ImportRun {
  private readonly counts: ImportCounts = { added: 0, duplicates: 0, refused: 0, cancelled: false, lastId: null };
  private batch: NewHand[] = [];
  private sizeDone = 0;

  constructor(
    private readonly db: Connection,
    private readonly job: Job,
    private readonly onRefusal: (refusal: Refusal) => void,
    private readonly totalSize: number,
  ) {}

  async read(source: Source): Promise<void> {
    const file = source.name;
    try {
      if ('fault' in source) this.refuse({ file, kind: 'unreadable', message: source.fault });
      else if (!(await this.readHands(source)) && !this.job.isCancelled())
        this.refuse({ file, kind: 'unreadable', message: READ_FAULTS.noHands() });
    } catch (error) {
      this.refuse({ file, kind: 'unreadable', message: fileFault(error) });
    }
    this.sizeDone += source.size;
  }

  refuse(refusal: Refusal): void {
    this.counts.refused++;
    this.onRefusal(refusal);
  }

  finish(): ImportCounts {
    this.store();
    return { ...this.counts, cancelled: this.job.isCancelled() };
  }

  /** Returns whether the source held any hand, readable or not. */
  private async readHands(source: Exclude<Source, { fault: unknown }>): Promise<boolean> {
    let found = false;
    for await (const hands of handsIn(this.watched(source))) {
      if (this.job.isCancelled()) break;
      for (const hand of hands) {
        const reading = readHand(hand);
        if (!reading) continue;
        found = true;
        if (reading.ok) this.batch.push(prepareHand(reading.record, reading.replayed, hand.text.trimEnd()));
        else this.refuse({ file: source.name, id: reading.label, ...reading.fault });
      }
      if (this.batch.length >= BATCH_SIZE) this.store();
    }
    return found;
  }

  private async *watched(source: Exclude<Source, { fault: unknown }>): AsyncGenerator<Buffer> {
    let read = 0;
    for await (const chunk of await source.bytes()) {
      read += chunk.length;
      const done = this.sizeDone + source.size * Math.min(1, read / (source.unpackedSize ?? source.size));
      const { added, duplicates } = this.counts;
      this.job.report({ done: done / this.totalSize, hands: added + duplicates + this.batch.length });
      yield chunk;
    }
  }

  private store(): void {
    if (this.batch.length === 0) return;
    const results = this.db.transaction(() => this.batch.map((hand) => addHand(this.db, hand))).immediate();
    const added = results.filter(({ isNew }) => isNew).length;
    this.counts.added += added;
    this.counts.duplicates += results.length - added;
    this.counts.lastId = results.at(-1)?.id ?? null;
    this.batch = [];
  }
}
