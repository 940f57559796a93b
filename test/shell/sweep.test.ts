import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';

const SWEEP = new URL('../../electron/workers/sweep.ts', import.meta.url).href;
const TASKS = 20;

/** Each task leaves 2 MB of garbage, and tells how much the thread holds outside its heap. */
async function mostMegabytesHeld(sweeps: boolean): Promise<number> {
  const script = `
    const { parentPort } = require('node:worker_threads');
    import(${JSON.stringify(SWEEP)}).then(({ sweepAfterTasks }) => {
      const { external_memory: atStart } = require('node:v8').getHeapStatistics();
      parentPort.on('message', () => {
        globalThis.latest = new Uint8Array(2e6);
        const held = require('node:v8').getHeapStatistics().external_memory - atStart;
        setTimeout(() => parentPort.postMessage(held), 10);
      });
      if (${sweeps}) sweepAfterTasks();
    });`;
  const worker = new Worker(script, { eval: true, execArgv: ['--experimental-strip-types', '--no-warnings'] });
  onTestFinished(async () => void (await worker.terminate()));
  let most = 0;
  for (let task = 0; task < TASKS; task++) {
    worker.postMessage(null);
    most = Math.max(most, (await once(worker, 'message'))[0]);
  }
  return most / 1e6;
}

test('the thread that thinks does not let its typed arrays pile up', async () => {
  expect(await mostMegabytesHeld(false)).toBeGreaterThan(25);
  expect(await mostMegabytesHeld(true)).toBeLessThan(20);
});
