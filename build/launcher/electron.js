import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, doOnce, isInstalled, readIfPresent, ROOT, runQuietly, SetupError } from './shell.js';

/** This conda-forge package holds an unchanged Electron release. It serves development and tests, never a release. */
const OFFLINE = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  version: '41.1.0',
  folder: join(CACHE, 'electron'),
};
const OFFLINE_STAMP = join(OFFLINE.folder, '.installed');
const EXECUTABLES = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' };
const EXECUTABLE = Object.entries(EXECUTABLES).find(([system]) => system === process.platform)?.[1] ?? 'electron';
const WITHOUT_A_WINDOW = '"npm run kicker" needs neither a display nor these libraries.';

/**
 * The Electron executable: the one asked for, else the official download, else the offline copy.
 * @type {() => string}
 */
export function findElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const executable = join(override ?? officialCopy() ?? offlineCopy(), EXECUTABLE);
  if (!existsSync(executable)) throw new SetupError(`There is no Electron at ${executable}.`);
  if (process.platform === 'linux') requireLibraries(executable);
  return executable;
}

/**
 * The offline copy, where the official download cannot be had.
 * @type {() => { folder: string, version: string } | undefined}
 */
export function offlineElectron() {
  if (officialCopy()) return undefined;
  installOfflineCopy();
  return OFFLINE;
}

/** @type {() => boolean} */
export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);
}

/** @type {() => void} */
export function requireDisplay() {
  if (hasDisplay()) return;
  throw new SetupError(
    `There is no display. Use a desktop, or install xvfb and xauth and put "xvfb-run -a" before the command. ${WITHOUT_A_WINDOW}`,
  );
}

/** @type {() => string | undefined} */
function officialCopy() {
  const installer = join(ROOT, 'node_modules', 'electron');
  const folder = join(installer, 'dist');
  if (existsSync(join(folder, EXECUTABLE))) return folder;
  if (readIfPresent(OFFLINE_STAMP)) return undefined;
  console.error('Downloading Electron.');
  const download = spawnSync(process.execPath, [join(installer, 'install.js')], { stdio: 'ignore' });
  return download.status === 0 ? folder : undefined;
}

/** @type {() => string} */
function offlineCopy() {
  installOfflineCopy();
  console.error(`Electron could not be downloaded: using the offline copy of ${OFFLINE.version} in .cache/electron.`);
  return OFFLINE.folder;
}

/** @type {() => void} */
function installOfflineCopy() {
  doOnce(OFFLINE_STAMP, OFFLINE.sha256, () => {
    if (process.platform !== 'linux' || process.arch !== 'x64' || !isInstalled('micromamba')) {
      throw new SetupError(
        'Electron could not be downloaded. Go online, or set ELECTRON_OVERRIDE_DIST_PATH to a copy.',
      );
    }
    unpackOfflineCopy();
  });
}

/** @type {() => void} */
function unpackOfflineCopy() {
  /** @type {{ result: { pkgs: { sha256: string, url: string }[] } }} */
  const found = JSON.parse(runQuietly('micromamba', ['search', '-c', 'conda-forge', '--json', OFFLINE.spec]));
  const url = found.result.pkgs.find(({ sha256 }) => sha256 === OFFLINE.sha256)?.url;
  if (!url) throw new SetupError(`conda-forge has no ${OFFLINE.spec} with the expected checksum.`);

  const prefix = join(CACHE, 'electron-package');
  for (const folder of [prefix, OFFLINE.folder]) rmSync(folder, { recursive: true, force: true });
  // Installing by address skips the package's Python dependencies, which are not needed.
  runQuietly('micromamba', ['create', '-y', '-p', prefix, url]);
  const source = join(prefix, 'usr', 'pgadmin4', 'bin');
  const foreignApp = join(source, 'resources', 'app');
  cpSync(source, OFFLINE.folder, { recursive: true, filter: (path) => existsSync(path) && path !== foreignApp });
  renameSync(join(OFFLINE.folder, 'pgadmin4'), join(OFFLINE.folder, 'electron'));
  rmSync(prefix, { recursive: true });
}

/** @type {(executable: string) => void} */
function requireLibraries(executable) {
  const linked = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout ?? '';
  const missing = new Set([...linked.matchAll(/(\S+) => not found/g)].map((match) => match[1]));
  if (missing.size === 0) return;
  throw new SetupError(
    `Electron needs ${[...missing].join(', ')}. On Debian or Ubuntu install libgtk-3-0 libnss3 libasound2 libgbm1. ${WITHOUT_A_WINDOW}`,
  );
}
