import { statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { app, BrowserWindow } from 'electron';
import { inLanguage, type Language } from '#engine/language';
import { failureWords, saysDamaged } from '../failures';
import { type Connection, OutdatedStore, STORE_FILE } from '../store/database';
import { WorkerClient } from '../workers/client';
import type { UpgradeTasks } from '../workers/upgrade-worker';
import { APP_URL } from './app-protocol';

/** A smaller store is done before a window could be read. */
const NOTICEABLE_BYTES = 3e6;

const TEXT = {
  title: { en: 'Updating your library', de: 'Deine Sammlung wird aktualisiert' },
  once: {
    en: 'This happens only once. If you close this window, nothing is lost, and it begins anew at the next start.',
    de: 'Das ist nur einmal nötig. Wenn du dieses Fenster schließt, geht nichts verloren, und es beginnt beim nächsten Start von vorn.',
  },
};

/** Runs `open`, after bringing an older store up to date in a thread of its own. */
export async function openUpgraded(open: () => Connection, folder: string, language: Language): Promise<Connection> {
  try {
    return open();
  } catch (error) {
    if (!(error instanceof OutdatedStore)) throw error;
  }
  const window = statSync(join(folder, STORE_FILE)).size > NOTICEABLE_BYTES ? progressWindow(language) : null;
  const worker = new WorkerClient<UpgradeTasks>(join(import.meta.dirname, 'upgrade-worker.cjs'));
  try {
    await worker.call('upgrade', folder, { onProgress: ({ done }) => window && showProgress(window, done) });
  } catch (error) {
    throw saysDamaged(failureWords(error))
      ? new Database.SqliteError('The upgrade met damage', 'SQLITE_CORRUPT')
      : error;
  } finally {
    await worker.stop();
    // Closing the only window would end the app before its own has opened.
    if (window) app.once('window-all-closed', () => undefined);
    window?.destroy();
  }
  return open();
}

function progressWindow(language: Language): BrowserWindow {
  const { title, once } = inLanguage(TEXT, language);
  const window = new BrowserWindow({
    width: 480,
    height: 200,
    useContentSize: true,
    resizable: false,
    webPreferences: { sandbox: true, spellcheck: false, devTools: false },
  });
  // Quitting would wait for the thread, whose transaction is as safe to abandon as after a kill.
  window.on('close', () => app.exit());
  void window.loadURL(`${APP_URL}upgrade.html`);
  void window.webContents.executeJavaScript(`
    document.documentElement.lang = ${JSON.stringify(language)};
    document.querySelector('h1').textContent = ${JSON.stringify(title)};
    document.querySelector('p').textContent = ${JSON.stringify(once)};`);
  return window;
}

function showProgress(window: BrowserWindow, done: number): void {
  window.setProgressBar(done);
  void window.webContents.executeJavaScript(`document.querySelector('progress').value = ${done}`);
}
