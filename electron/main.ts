import { join } from 'node:path';
import { app, Menu } from 'electron';
import { languageOf } from '#engine/words/language';
import { declareAppProtocol, serveApp } from './shell/app-protocol';
import { runDesktop } from './shell/desktop';
import { lockDown } from './shell/lockdown';
import { rotatingLog } from './shell/log';
import { openLibrary } from './shell/open-library';
import { filesInArguments, OpenedFiles } from './shell/opened-files';
import { defaultDataFolder } from './store/data-folder';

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

// Chromium's own files go into a folder of their own, which leaves the data folder readable.
app.setPath('userData', join(folder, 'browser'));
if (app.requestSingleInstanceLock(filesInArguments())) {
  logErrors();
  declareAppProtocol();
  Menu.setApplicationMenu(null);
  start(new OpenedFiles()).catch((error: unknown) => {
    console.error(error);
    app.exit(1);
  });
} else {
  app.quit();
}
