import { availableParallelism } from 'node:os';
import { type EventLoopUtilization, performance } from 'node:perf_hooks';
import { range } from '#engine/lists';
import { packPieces, type Piece, type Readers, type ReadPiece, readPieces } from '../transfer/reading';
import { WorkerClient } from './client';
import { IMPORT_HEAP } from './import-heap';
import type { ReaderTasks } from './reader-worker';

/** With more readers than this, the one thread that writes cannot keep up. */
const MAX_THREADS = 3;
/** Starting threads takes as long as reading this many hands, so a small import does without them. */
const HANDS_BEFORE_THREADS = 200;
/** Enough to keep a reader busy while a batch is written. */
const CALLS_PER_THREAD = 32;
/** By then the readers' code is compiled, and their pace can be judged. */
const HANDS_TO_WARM_UP = 8000;
const MOSTLY_IDLE = 0.5;

/** Runs `work` with readers on the machine's other cores. */
export async function withReaders<Result>(
  script: string,
  work: (readers: Readers) => Promise<Result>,
): Promise<Result> {
  const pool = new ReaderPool(script, Math.min(MAX_THREADS, availableParallelism() - 1));
  try {
    return await work(pool);
  } finally {
    await pool.stop();
  }
}

/**
 * Beside a single reader, the calling thread does the packing. It parses too only if it is mostly idle, because each
 * thread that parses must compile all that code for itself.
 */
class ReaderPool implements Readers {
  private readonly threads: { client: WorkerClient<ReaderTasks>; busy: number }[];
  private readonly loadAtStart: EventLoopUtilization = performance.eventLoopUtilization();
  private hands = 0;
  private parsesToo = false;

  constructor(script: string, count: number) {
    this.threads = range(count).map(() => ({
      client: new WorkerClient(script, { resourceLimits: IMPORT_HEAP }),
      busy: 0,
    }));
  }

  get width(): number {
    return (this.parsesToo ? 2 : 1) * CALLS_PER_THREAD * this.threads.length || 1;
  }

  async read(pieces: Piece[]): Promise<ReadPiece[]> {
    this.hands += pieces.length;
    this.parsesToo ||=
      this.hands > HANDS_TO_WARM_UP && performance.eventLoopUtilization(this.loadAtStart).utilization < MOSTLY_IDLE;
    const [thread] = this.threads.toSorted((a, b) => a.busy - b.busy);
    if (this.hands <= HANDS_BEFORE_THREADS || !thread || thread.busy >= CALLS_PER_THREAD) return readPieces(pieces);
    thread.busy++;
    try {
      if (this.threads.length === 1) return packPieces(pieces, await thread.client.call('describePieces', pieces));
      return await thread.client.call('readPieces', pieces);
    } finally {
      thread.busy--;
    }
  }

  async stop(): Promise<void> {
    await Promise.all(this.threads.map(({ client }) => client.stop()));
  }
}
