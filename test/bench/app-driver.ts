import { existsSync, readFileSync } from 'node:fs';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { sum } from '#engine/lists';

export interface Running {
  app: ElectronApplication;
  page: Page;
  /** From the start of the process until `usable` is painted. */
  launchMilliseconds: number;
}

export async function launch(appPath: string, dataDir: string, usable: string): Promise<Running> {
  const start = performance.now();
  const app = await _electron.launch({
    executablePath: process.env.KICKER_ELECTRON,
    args: [appPath, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
    env: { ...process.env, LANGUAGE: 'en_US', KICKER_DATA_DIR: dataDir, KICKER_SEED: '1' },
  });
  const page = await app.firstWindow();
  await page.waitForFunction((selector) => document.querySelector(selector), usable);
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
  return { app, page, launchMilliseconds: performance.now() - start };
}

/** All of the app's processes. On Linux, memory that they share is counted once. */
export async function megabytes({ app }: Running): Promise<number> {
  const processes = await app.evaluate(({ app: electron }) => electron.getAppMetrics());
  const kilobytes = processes.map(({ pid, memory }) => {
    const details = `/proc/${pid}/smaps_rollup`;
    return existsSync(details)
      ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(details, 'utf8'))?.[1])
      : memory.workingSetSize;
  });
  return sum(kilobytes) / 1024;
}

/** What is still held after a garbage collection, in the window and in the main thread. */
export async function heapMegabytes({ app, page }: Running): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const main = await app.evaluate(() => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc');
    process.getBuiltinModule('vm').runInNewContext('gc')();
    return process.memoryUsage().heapUsed;
  });
  return (usedSize + main) / 2 ** 20;
}

/** Plays hands by clicking the window's buttons. Returns, for each of the learner's own clicks, the time until the result was painted. */
export function playHands({ page }: Running, hands: number, folds: boolean): Promise<number[]> {
  return page.evaluate(
    async ({ count, folding }) => {
      const find = (selector: string) => document.querySelector<HTMLElement>(selector);
      const table = () => find('[data-revision]')!;
      const pause = find('[aria-keyshortcuts=p]')!;
      if (pause.ariaPressed !== 'true') pause.click();
      await new Promise((next) => setTimeout(next));

      const times: number[] = [];
      for (let played = 0; played < count;) {
        const { waitingFor, revision } = table().dataset;
        const own = (folding && find('[data-action=fold]')) || find('.bar .primary');
        const start = performance.now();
        await new Promise<void>((changed) => {
          const observer = new MutationObserver(
            () => table().dataset.revision !== revision && (observer.disconnect(), changed()),
          );
          observer.observe(table(), { attributes: true });
          (own ?? find('[aria-keyshortcuts=e]') ?? find('.bar [aria-keyshortcuts=n]'))!.click();
        });
        if (!folding) await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        if (own) times.push(performance.now() - start);
        if (waitingFor === 'nobody') played++;
        // A person leaves time between clicks.
        if (!folding) await new Promise((later) => setTimeout(later, 30));
      }
      return times;
    },
    { count: hands, folding: folds },
  );
}
