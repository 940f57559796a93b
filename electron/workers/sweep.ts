import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { parentPort } from 'node:worker_threads';

const MOST_GARBAGE_BYTES = 6e6;

/** A hand's ranges leave 20 MB of typed arrays. They lie outside the heap, where V8 lets 64 MB pile up. */
export function sweepAfterTasks(): void {
  let collect: NodeJS.GCFunction | undefined;
  let kept = 0;
  function sweep(): void {
    const held = getHeapStatistics().external_memory;
    kept = Math.min(kept, held);
    if (held < kept + MOST_GARBAGE_BYTES) return;
    (collect ??= collector())?.();
    kept = held;
  }
  parentPort?.on('message', () => setImmediate(sweep));
}

/**
 * While any of V8's flags is changed, Node's compiled code is void and a thread takes twice as long to start. So this
 * one is set back at once. Undefined if another thread did so in between.
 */
function collector(): NodeJS.GCFunction | undefined {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('globalThis.gc') as NodeJS.GCFunction | undefined;
  setFlagsFromString('--no-expose-gc');
  return collect;
}
