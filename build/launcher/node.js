import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, doOnce, isInstalled, readIfPresent, runQuietly, SetupError } from './shell.js';

const CONDA_NODE = 'nodejs=24';

/**
 * The running Node if it is new enough (better-sqlite3 crashes on Node 20), otherwise conda-forge's.
 * @type {() => string}
 */
export function findSuitableNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12)) return process.execPath;

  const prefix = join(CACHE, 'node');
  const stamp = join(prefix, '.installed');
  if (readIfPresent(stamp) !== CONDA_NODE && !isInstalled('micromamba')) {
    throw new SetupError(`Kicker needs Node.js 22.12 or newer, and this is ${process.versions.node}.`);
  }
  doOnce(stamp, CONDA_NODE, () => {
    console.error(`Node.js ${process.versions.node} is too old for Kicker: installing Node.js 24 into .cache/node.`);
    rmSync(prefix, { recursive: true, force: true });
    runQuietly('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', CONDA_NODE]);
  });
  return process.platform === 'win32' ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node');
}
