import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app, Menu } from 'electron';
import { languageOf } from '#engine/language';
import { declareAppProtocol, serveApp } from './shell/app-protocol';
import { runDesktop } from './shell/desktop';
import { cutOffNetwork, lockDown } from './shell/lockdown';
import { rotatingLog } from './shell/log';
import { saveMemory } from './shell/memory';
import { openLibrary } from './shell/open-library';
import { filesInArguments, OpenedFiles } from './shell/opened-files';
import { BROWSER_FOLDER, defaultDataFolder } from './store/data-folder';

const out = join(import.meta.dirname, '..');
const folder = defaultDataFolder();

function logErrors(): void {
  const log = rotatingLog(join(folder, 'logs'));
  const print = console.error;
  console.error = (...details: unknown[]): void => {
    print(...details);
    log(...details);
  };
  process.on('uncaughtException', console.error);
  process.on('unhandledRejection', (reason) => console.error(reason));
}

async function start(openedFiles: OpenedFiles): Promise<void> {
  await app.whenReady();
  lockDown();
  serveApp(join(out, 'renderer'));
  const systemLanguage = languageOf(app.getPreferredSystemLanguages()[0] ?? app.getLocale());
  const db = await openLibrary(folder, systemLanguage);
  if (db) runDesktop(db, { out, folder, systemLanguage, openedFiles });
  else app.quit();
}

/**
 * Chromium's own files go into a folder of their own, which leaves the data folder readable. Where it cannot write, it
 * takes itself for a second instance, and Kicker would end without saying what is wrong.
 */
function browserFolder(): string {
  const usual = join(folder, BROWSER_FOLDER);
  const probe = join(usual, `probe-${process.pid}`);
  try {
    mkdirSync(usual, { recursive: true });
    writeFileSync(probe, '');
    rmSync(probe);
    return usual;
  } catch {
    return mkdtempSync(join(tmpdir(), 'kicker-browser-'));
  }
}

app.setPath('userData', browserFolder());
if (app.requestSingleInstanceLock(filesInArguments())) {
  logErrors();
  cutOffNetwork();
  saveMemory();
  declareAppProtocol();
  Menu.setApplicationMenu(null);
  start(new OpenedFiles()).catch((error: unknown) => {
    console.error(error);
    app.exit(1);
  });
} else {
  app.quit();
}
