import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, doOnce, isInstalled, readIfPresent, runQuietly, SetupError } from './shell.js';

const CONDA_NODE = 'nodejs=24';
/** better-sqlite3 crashes on an older one. It came with Node 22.14 and 23.6. */
const SQLITE_NODE_API = 10;

/**
 * The running Node if it is new enough, otherwise conda-forge's.
 * @type {() => string}
 */
export function findSuitableNode() {
  if (Number(process.versions.napi) >= SQLITE_NODE_API) return process.execPath;

  const prefix = join(CACHE, 'node');
  const stamp = join(prefix, '.installed');
  if (readIfPresent(stamp) !== CONDA_NODE && !isInstalled('micromamba')) {
    // The tools run from 22.12 on, and the app brings its own Node. The command says which of its parts need more.
    if (process.versions.node.localeCompare('22.12', 'en', { numeric: true }) >= 0) return process.execPath;
    throw new SetupError(`Kicker needs Node.js 22.14 or newer, and this is ${process.versions.node}.`);
  }
  doOnce(stamp, CONDA_NODE, () => {
    console.error(`Node.js ${process.versions.node} is too old for Kicker: installing Node.js 24 into .cache/node.`);
    rmSync(prefix, { recursive: true, force: true });
    runQuietly('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', CONDA_NODE]);
  });
  return process.platform === 'win32' ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node');
}
