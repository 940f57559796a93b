import { getHeapStatistics } from 'node:v8';
import { parentPort } from 'node:worker_threads';

const MOST_GARBAGE_BYTES = 6e6;

/** A hand's ranges leave 20 MB of typed arrays. They lie outside the heap, where V8 lets 64 MB pile up. */
export function sweepAfterTasks(): void {
  let kept = 0;
  function sweep(): void {
    const held = getHeapStatistics().external_memory;
    kept = Math.min(kept, held);
    if (held < kept + MOST_GARBAGE_BYTES) return;
    globalThis.gc?.();
    kept = held;
  }
  parentPort?.on('message', () => setImmediate(sweep));
}
