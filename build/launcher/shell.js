import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..');
export const CACHE = join(ROOT, '.cache');

/** A fault that the user can mend, shown as one message without a stack trace. */
export class SetupError extends Error {}

/** @type {(command: string, args: string[], options?: Options) => number} */
export function run(command, args, options = {}) {
  return spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options }).status ?? 1;
}

/**
 * Runs a set-up step and returns its output, which is shown only on failure: standard output belongs to the task.
 * @type {(command: string, args: string[], options?: Options) => string}
 */
export function runQuietly(command, args, options = {}) {
  const result = spawnSync(command, args, { cwd: ROOT, maxBuffer: 1 << 26, ...options, encoding: 'utf8' });
  if (result.status === 0) return result.stdout;
  const output = result.error?.message ?? `${result.stdout}${result.stderr}`;
  throw new SetupError(`"${[command, ...args].join(' ')}" failed:\n${output}`);
}

/** @type {(command: string) => boolean} */
export function isInstalled(command) {
  return !spawnSync(command, ['--help'], { stdio: 'ignore' }).error;
}

/** @type {(path: string) => string | undefined} */
export function readIfPresent(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}

/**
 * Does `work` unless `stampFile` says it was done for this fingerprint. Launchers started together take turns.
 * @type {(stampFile: string, fingerprint: string, work: () => void) => void}
 */
export function doOnce(stampFile, fingerprint, work) {
  if (readIfPresent(stampFile) === fingerprint) return;
  const lock = acquireLock();
  try {
    if (readIfPresent(stampFile) === fingerprint) return;
    work();
    writeFileSync(stampFile, fingerprint);
  } finally {
    rmSync(lock, { force: true });
  }
}

/** @type {() => string} */
function acquireLock() {
  const lock = join(CACHE, 'setup.lock');
  mkdirSync(CACHE, { recursive: true });
  for (;;) {
    try {
      writeFileSync(lock, String(process.pid), { flag: 'wx' });
      return lock;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
      const holder = readIfPresent(lock);
      if (holder !== undefined && !isRunning(Number(holder))) rmSync(lock, { force: true });
    }
  }
}

/** @type {(pid: number) => boolean} */
function isRunning(pid) {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}
