import { READ_FAULTS } from '#engine/histories/words';
import { sum } from '#engine/lists';
import type { ImportCounts, ImportRequest, RefusedInput } from '../contract/transfer';
import { type Connection, LOG_PAGES } from '../store/database';
import { addHandsGivingWay, type NewHand } from '../store/hands';
import type { Job } from '../store/job';
import { latestOf } from '../store/sessions';
import { countHand, noCounts } from './counts';
import { FILE_FAULTS, fileFault } from './files/faults';
import { findFiles, sourcesIn } from './files/find-files';
import { handsIn } from './files/hands-in';
import { LiveStore } from './files/live-store';
import type { Source } from './files/source';
import { IN_THIS_THREAD, type Readers, type ReadPiece } from './reading';

/** A batch shares one sync, and writes each page of an index once, unless somebody else wants to write meanwhile. */
const BATCH_SIZE = 2000;

/** Below the usual length, so that copying the log into the store falls to the import, and never to the table. */
const OWN_LOG_PAGES = LOG_PAGES - 1000;

interface ImportHelpers {
  job: Job;
  onRefusal(refusal: RefusedInput): void;
  readers: Readers;
}

/** Adds every readable hand. An import that is cancelled or killed keeps its finished batches, and can be run again. */
export async function importHands(
  db: Connection,
  request: ImportRequest,
  job: Job,
  onRefusal: (refusal: RefusedInput) => void,
  readers: Readers = IN_THIS_THREAD,
): Promise<ImportCounts> {
  db.pragma(`wal_autocheckpoint = ${OWN_LOG_PAGES}`);
  try {
    return await importAll(db, request, { job, onRefusal, readers });
  } finally {
    if (db.open) db.pragma(`wal_autocheckpoint = ${LOG_PAGES}`);
  }
}

async function importAll(db: Connection, request: ImportRequest, helpers: ImportHelpers): Promise<ImportCounts> {
  const files = 'paths' in request ? await findFiles(request.paths, new LiveStore(db.name)) : [];
  const run = new ImportRun(db, helpers, 'text' in request ? 1 : sum(files.map(({ size }) => size)));
  if ('text' in request)
    await run.read({ name: '', size: 1, bytes: () => Promise.resolve([Buffer.from(request.text)]) });
  else if (files.length === 0)
    await run.read({ name: request.paths.join(', '), size: 0, fault: READ_FAULTS.noHands() });
  for (const file of files) {
    for await (const source of sourcesIn(file)) {
      await run.read(source);
      if (helpers.job.isCancelled()) return run.finish();
    }
  }
  return run.finish();
}

class ImportRun {
  private readonly counts = noCounts();
  private batch: NewHand[] = [];
  /** What is being read meanwhile. Each is taken in when its turn comes, so hands and refusals keep the files' order. */
  private readonly underWay: (() => Promise<void> | void)[] = [];
  private sizeDone = 0;

  constructor(
    private readonly db: Connection,
    private readonly helpers: ImportHelpers,
    private readonly totalSize: number,
  ) {}

  async read(source: Source): Promise<void> {
    const { job, readers } = this.helpers;
    const { name: file, archive } = source;
    let found = 0;
    let fault = 'fault' in source ? source.fault : null;
    try {
      for await (const hands of 'fault' in source ? [] : handsIn(this.watched(source))) {
        if (job.isCancelled()) break;
        if (hands.length === 0) continue;
        const reading = readers.read(hands.map((hand) => ({ ...hand, format: hand.format.id })));
        // Its failure is met in its turn, and must not count as unhandled until then.
        reading.catch(() => undefined);
        await this.enqueue(async () => {
          const pieces = await reading;
          found += pieces.length;
          await this.takeIn(source, pieces);
        });
      }
    } catch (error) {
      fault = fileFault(error);
    }
    this.sizeDone += source.size;
    await this.enqueue(() => {
      if (!fault && (found > 0 || job.isCancelled())) return;
      const offer = fault === FILE_FAULTS.backup && !archive && { isBackup: true };
      this.refuse({ file, archive, kind: 'unreadable', message: fault ?? READ_FAULTS.noHands(), ...offer });
    });
  }

  async finish(): Promise<ImportCounts> {
    for (const step of this.underWay.splice(0)) await step();
    await this.store();
    return { ...this.counts, cancelled: this.helpers.job.isCancelled() };
  }

  private async enqueue(step: () => Promise<void> | void): Promise<void> {
    if (this.underWay.push(step) >= this.helpers.readers.width) await this.underWay.shift()?.();
  }

  private async takeIn({ name: file, archive }: Source, pieces: ReadPiece[]): Promise<void> {
    for (const piece of pieces) {
      if ('hand' in piece) this.batch.push(piece.hand);
      else this.refuse({ file, archive, id: piece.id, ...piece.fault });
    }
    if (this.batch.length >= BATCH_SIZE) await this.store();
  }

  private refuse(refusal: RefusedInput): void {
    this.counts.refused++;
    this.helpers.onRefusal(refusal);
  }

  private async *watched(source: Exclude<Source, { fault: unknown }>): AsyncGenerator<Buffer> {
    let read = 0;
    for await (const chunk of await source.bytes()) {
      read += chunk.length;
      const done = this.sizeDone + source.size * Math.min(1, read / (source.unpackedSize ?? source.size));
      const { added, duplicates } = this.counts;
      this.helpers.job.report({ done: done / this.totalSize, hands: added + duplicates + this.batch.length });
      yield chunk;
    }
  }

  private async store(): Promise<void> {
    if (this.batch.length === 0) return;
    const results = await addHandsGivingWay(this.db, this.batch);
    for (const result of results) countHand(this.counts, result);
    this.counts.latestId = latestOf(this.db, [this.counts.latestId ?? 0, ...results.map(({ id }) => id)]);
    this.batch = [];
  }
}
