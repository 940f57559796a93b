import { availableParallelism } from 'node:os';
import { range } from '#engine/lists';
import { IN_THIS_THREAD, type readPieces, type Readers } from '../transfer/reading';
import { WorkerClient } from './client';

/** With more readers than this, the one thread that writes cannot keep up. */
const MAX_THREADS = 3;
/** Starting threads takes as long as reading this many hands, so a small import does without them. */
const HANDS_BEFORE_THREADS = 500;
const CALLS_PER_THREAD = 16;

/** Runs `work` with readers on the machine's other cores. While they all have enough to do, the calling thread reads too. */
export async function withReaders<Result>(
  script: string,
  work: (readers: Readers) => Promise<Result>,
): Promise<Result> {
  const count = Math.min(MAX_THREADS, availableParallelism() - 1);
  const threads = range(count).map(() => ({
    client: new WorkerClient<{ readPieces: typeof readPieces }>(script),
    busy: 0,
  }));
  let hands = 0;
  const read: Readers['read'] = (pieces) => {
    hands += pieces.length;
    const [thread] = threads.toSorted((a, b) => a.busy - b.busy);
    if (hands <= HANDS_BEFORE_THREADS || !thread || thread.busy >= CALLS_PER_THREAD) return IN_THIS_THREAD.read(pieces);
    thread.busy++;
    return thread.client.call('readPieces', pieces).finally(() => thread.busy--);
  };
  try {
    return await work({ width: 2 * CALLS_PER_THREAD * count + 1, read });
  } finally {
    await Promise.all(threads.map(({ client }) => client.stop()));
  }
}
